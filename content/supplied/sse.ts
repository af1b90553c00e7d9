export interface SseEvent {
  /** "message", unless the server named another type. */
  event: string;
  data: string;
}

export const MAX_EVENT_LENGTH = 10 * 1024 * 1024;

/**
 * Finds the server-sent events in a body, however it is cut into chunks. An
 * event that the end of the body cuts short is dropped.
 */
export async function* readEvents(
  body: AsyncIterable<Uint8Array>,
): AsyncGenerator<SseEvent> {
  let event = '';
  let data: string[] = [];
  let length = 0;

  for await (const line of linesOf(body)) {
    if (line === '') {
      if (data.length > 0) {
        yield { event: event || 'message', data: data.join('\n') };
      }
      [event, data, length] = ['', [], 0];
      continue;
    }
    // A comment starts with the colon, so its field is "" and is ignored.
    const [, field, value = ''] = /^([^:]*):? ?(.*)$/s.exec(line)!;
    if (field === 'event') event = value;
    if (field === 'data') {
      checkLength((length += line.length));
      data.push(value);
    }
  }
}

/** In SSE a line ends at LF, CRLF or a lone CR. */
async function* linesOf(body: AsyncIterable<Uint8Array>) {
  const decoder = new TextDecoder();
  let tail = '';
  let wasReturn = false;

  for await (const chunk of body) {
    const text = decoder.decode(chunk, { stream: true });
    if (text === '') continue;
    const start = wasReturn && text.startsWith('\n') ? 1 : 0;
    wasReturn = text.endsWith('\r');

    const lines = text.slice(start).split(/\r\n|\r|\n/);
    lines[0] = tail + lines[0];
    tail = lines.pop()!;
    yield* lines;
    checkLength(tail.length);
  }
}

function checkLength(length: number): void {
  if (length > MAX_EVENT_LENGTH) {
    throw new RangeError(`An event is over ${MAX_EVENT_LENGTH} characters`);
  }
}
