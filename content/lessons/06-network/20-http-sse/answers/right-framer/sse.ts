import { LineFramer } from './framer.ts';

export async function* readEvents(body: AsyncIterable<Uint8Array>) {
  const framer = new LineFramer();
  let block: string[] = [];
  const valuesOf = (field: string) =>
    block
      .filter((line) => line.startsWith(`${field}:`))
      .map((line) => line.slice(field.length + 1).replace(/^ /, ''));

  for await (const chunk of body) {
    for (const line of framer.push(Buffer.from(chunk))) {
      block.push(line);
      if (line !== '') continue;
      const event = valuesOf('event').at(-1) ?? 'message';
      const data = valuesOf('data');
      block = [];
      if (data.length > 0) yield { event, data: data.join('\n') };
    }
  }
}
