import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Channel, WINDOW_FRAMES } from './channel';
import { TO_PAGE, TO_RELAY, type Spelling } from './frames';

function end(speaks: Spelling, hears: Spelling) {
  const written: string[] = [];
  const received: any[] = [];
  const write = (text: string) => written.push(text);
  const channel = new Channel<any, any>({ speaks, hears, write, receive: (m) => received.push(m) });
  return { channel, received, take: () => written.splice(0).join('') };
}
const ends = () => ({ relay: end(TO_PAGE, TO_RELAY), page: end(TO_RELAY, TO_PAGE) });

function exchange({ relay, page }: ReturnType<typeof ends>) {
  for (let up, down; (up = relay.take()) + (down = page.take());) {
    page.channel.feed(up);
    relay.channel.feed(down);
  }
}

const message = fc.record({
  text: fc.string({ unit: 'binary' }),
  events: fc.array(fc.record({ bytes: fc.uint8Array({ maxLength: 1500, size: 'max' }) }), {
    maxLength: 3,
  }),
});

it('carries any messages both ways, in short printable lines', () => {
  const property = fc.property(fc.array(message, { maxLength: 4 }), (messages) => {
    const { relay, page } = ends();
    for (const [from, to] of [
      [relay, page],
      [page, relay],
    ]) {
      messages.forEach((each) => from.channel.send(each));
      const text = from.take();
      expect(text).toMatch(/^([!-~]{1,599}\n)*$/);
      to.channel.feed(text);
      expect(to.received).toEqual(messages);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('survives echo, wrapping and escape sequences at any point, however the text is chunked', () => {
  const { page: typist } = ends();
  typist.channel.send({ type: 'ping' });
  const echo = typist.take();
  const noise = fc.constantFrom('\r\n', '\x1b[1;33m', '\x1b[?25l', echo, echo.slice(0, 9));
  const insertions = fc.array(fc.tuple(fc.nat(), noise));
  const property = fc.property(
    message,
    insertions,
    fc.integer({ min: 1, max: 99 }),
    (sent, extras, size) => {
      const { relay, page } = ends();
      relay.channel.send(sent);
      const characters = [...relay.take()];
      for (const [at, extra] of extras) characters[at % characters.length] += extra;
      const text = `Welcome {user} { a: 1 } {\n${characters.join('')}`;
      for (let at = 0; at < text.length; at += size) page.channel.feed(text.slice(at, at + size));
      expect(page.received).toEqual([sent]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it.each([
  ['lost', () => ''],
  ['cut short', (line: string) => line.slice(0, 12) + line.slice(16)],
  ['mixed with text', (line: string) => `${line.slice(0, 12)}oops${line.slice(12)}`],
])('reports a line that was %s', (_name, damage) => {
  const { relay, page } = ends();
  relay.channel.send({ text: 'the first message' });
  page.channel.feed(damage(relay.take()));
  relay.channel.send({ text: 'the second' });
  expect(() => page.channel.feed(relay.take())).toThrow('Expected line 0');
  expect(page.received).toEqual([]);
});

it('keeps the latest stray text for an error report', () => {
  const { relay, page } = ends();
  relay.channel.send({ bytes: new Uint8Array(20_000) });
  page.channel.feed(`${relay.take()}\x1b[31mError: boom\x1b[0m\r\n    at relay.cjs:1\r\n`);
  expect(page.channel.noise).toBe('Error: boom\n    at relay.cjs:1');
});

it('sends no more than a window ahead of the reader, and goes on past the last sequence number', () => {
  const pair = ends();
  for (let n = 0; n < 70_000; n++) pair.relay.channel.send(n);
  const burst = pair.relay.take();
  expect(burst.split('\n')).toHaveLength(WINDOW_FRAMES + 1);
  pair.page.channel.feed(burst);
  exchange(pair);
  expect(pair.page.received).toEqual(Array.from({ length: 70_000 }, (_, n) => n));
});

it('drops a discarded message even when part of it has gone out', () => {
  const pair = ends();
  pair.relay.channel.send({ bytes: new Uint8Array(2_000_000) });
  pair.relay.channel.discard((waiting) => 'bytes' in waiting);
  pair.relay.channel.send({ type: 'killed' });
  exchange(pair);
  expect(pair.page.received).toEqual([{ type: 'killed' }]);
});
