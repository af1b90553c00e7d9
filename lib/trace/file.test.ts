import { describe, expect, test } from 'vitest';
import { MAX_TRACE_FILE_BYTES, isTraceFile, readTraceFile, writeTraceFile } from './file';
import { Trace } from './trace';

// As version 1 wrote it. Every later release must open this text whole.
const VERSION_1 = `{"format":"stdio-lab-trace","version":1,"source":"node","reads":{"kind":"fixed","size":2}}
{"type":"spawn","process":"1.1","parent":"1","pid":7,"command":"node","args":["s.js"],"stdio":{"stdin":{"mode":"pipe","pipe":"1.1:stdin"},"stdout":{"mode":"pipe","pipe":"1.1:stdout"},"stderr":{"mode":"inherit","pipe":"1:stderr"}},"time":0}
{"type":"spawn-error","process":"1.2","parent":"1","command":"npx","args":[],"code":"ENOENT","time":1}
{"type":"write","process":"1.1","pipe":"1.1:stdout","time":1.5,"bytes":"AP8K"}
{"type":"read","process":"1","pipe":"1.1:stdout","unheard":true,"time":2,"bytes":"AP8="}
{"type":"end","process":"1","pipe":"1.1:stdin","time":3}
{"type":"eof","process":"1.1","pipe":"1.1:stdin","time":4}
{"type":"write-error","process":"1","pipe":"1.1:stdin","code":"EPIPE","time":5}
{"type":"signal","process":"1.1","signal":"SIGTERM","sender":"1","time":6}
{"type":"uncaught","process":"1.1","name":"Error","message":"é","stack":"Error: é","time":7}
{"type":"exit","process":"1.1","code":1,"signal":null,"time":8}
{"type":"close","process":"1.1","time":9}
{"type":"notice","process":"1","text":"Hello","time":10}
{"type":"stop","process":"1","limit":"time","time":11}
{"type":"end-of-trace"}
`;

const read = (text: string) => readTraceFile(new Blob([text]));

test('opens a version 1 file and writes the same one back', async () => {
  const trace = await read(VERSION_1);
  expect(trace.truncated).toBeUndefined();
  expect([...trace.pipes.get('1.1:stdout').bytes.view()]).toEqual([0, 255, 10]);
  expect(await (await writeTraceFile(trace)).text()).toBe(VERSION_1);
});

test.each([
  ['a byte-order mark', `\ufeff${VERSION_1}`],
  ['CRLF', VERSION_1.replaceAll('\n', '\r\n')],
  ['blank lines', `\n${VERSION_1.replaceAll('\n', '\n\n')}`],
  ['no last newline', VERSION_1.trimEnd()],
])('reads the same trace from a file with %s', async (_, text) => {
  expect(isTraceFile(new TextEncoder().encode(text))).toBe(true);
  expect(await (await writeTraceFile(await read(text))).text()).toBe(VERSION_1);
});

test('opens a file cut at any byte as far as it goes', async () => {
  const bytes = new TextEncoder().encode(VERSION_1);
  for (let length = bytes.indexOf(10); length < bytes.length - 1; length += 1) {
    const trace = await readTraceFile(bytes.subarray(0, length));
    const wholeLines = bytes.subarray(0, length + 1).filter((byte) => byte === 10).length;
    expect([trace.truncated, trace.events.length]).toEqual(['file', wholeLines - 1]);
  }
});

test.each(['events', 'bytes', 'file'])('remembers a trace truncated by %s', async (truncated) => {
  const trace = new Trace({ source: 'record', reads: { kind: 'natural' } });
  trace.truncated = truncated;
  expect((await readTraceFile(await writeTraceFile(trace))).truncated).toBe(truncated);
});

describe('refuses', () => {
  test.each([
    ['an empty file', '', /empty/],
    ['other JSON lines', '{"jsonrpc":"2.0","id":1,"result":{}}\n', /not a Stdio Lab trace/],
    ['a newer version', VERSION_1.replace('"version":1', '"version":2'), /version 2.*newer/],
    ['a cut header', VERSION_1.slice(0, 40), /line 1 is cut off/],
    ['a broken line', VERSION_1.replace('{"type":"end",', '{'.repeat(2)), /line 6 is not a JSON/],
    ['an unknown event', VERSION_1.replace('"notice"', '"constructor"'), /line 13 is not a known/],
    ['a wrong field', VERSION_1.replace('["s.js"]', '"s.js"'), /line 2 has no valid "args"/],
    ['bad base64', VERSION_1.replace('AP8K', 'A!8K'), /line 4 has no valid "bytes"/],
    ['two traces in one file', VERSION_1 + VERSION_1, /line 16 comes after the end/],
  ])('%s', async (_, text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test('an oversize file, without reading it', async () => {
    const file = Object.defineProperty(new Blob([]), 'size', { value: MAX_TRACE_FILE_BYTES + 1 });
    await expect(readTraceFile(file)).rejects.toThrow(/256 MiB/);
  });
});
