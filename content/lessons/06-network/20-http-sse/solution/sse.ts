export interface SseEvent {
  event: string;
  data: string;
}

/** Gives each event of a response's body as soon as it is whole. */
export async function* readEvents(
  body: AsyncIterable<Uint8Array>,
): AsyncGenerator<SseEvent> {
  let event = '';
  let data: string[] = [];

  for await (const line of linesOf(body)) {
    if (line === '') {
      if (data.length > 0) {
        yield { event: event || 'message', data: data.join('\n') };
      }
      event = '';
      data = [];
      continue;
    }
    // A comment starts with the colon, so its field is "" and is ignored.
    const [, field, value = ''] = /^([^:]*):? ?(.*)$/s.exec(line)!;
    if (field === 'event') event = value;
    if (field === 'data') data.push(value);
  }
}

async function* linesOf(body: AsyncIterable<Uint8Array>) {
  const decoder = new TextDecoder();
  let tail = '';
  for await (const chunk of body) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = tail + lines[0];
    tail = lines.pop()!;
    for (const line of lines) yield line.replace(/\r$/, '');
  }
}
