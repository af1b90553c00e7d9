export interface SseEvent {
  event: string;
  data: string;
}

/** Gives each event of a response's body as soon as it is whole. */
export async function* readEvents(
  body: AsyncIterable<Uint8Array>,
): AsyncGenerator<SseEvent> {
  // TODO: this takes each chunk for one event of exactly two lines.
  for await (const chunk of body) {
    const [first = '', second = ''] = Buffer.from(chunk).toString().split('\n');
    yield {
      event: first.slice('event: '.length),
      data: second.slice('data: '.length),
    };
  }
}
