import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_TRACE_EVENTS } from '@/lib/trace/limits';
import { findLine } from '@/lib/trace/moment';
import { Trace } from '@/lib/trace/trace';
import { connectionToDrop } from '@/lib/trace/views/network';
import { counterpartOf } from '@/lib/trace/views/pairs';
import { sequenceRowOf } from '@/lib/trace/views/sequence-row';
import { bodyText, countBytes, sseBlockOf } from './content';

const GET = 'GET /sse HTTP/1.1\r\n\r\n';
const STREAM =
  'HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nTransfer-Encoding: chunked\r\n\r\n';
const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
const PONG = '{"jsonrpc":"2.0","id":1,"result":{}}';
const POST = `POST /mcp HTTP/1.1\r\nContent-Length: ${PING.length}\r\n\r\n${PING}`;
const chunk = (text) => `${Buffer.byteLength(text).toString(16)}\r\n${text}\r\n`;

function setUp() {
  const trace = new Trace({ source: 'node', reads: { kind: 'natural' } });
  const add = (event) => trace.append({ time: 0, process: '1', ...event });
  function connect(connection = 'a') {
    add({ type: 'accept', process: '1.1', connection, port: 80 });
    add({ type: 'connect', connection, port: 80 });
    const write = (side, process) => (data) =>
      add({ type: 'write', process, pipe: `${connection}:${side}`, bytes: Buffer.from(data) });
    const opened = trace.network.connections.at(-1)!;
    return { opened, ask: write('request', '1'), answer: write('response', '1.1') };
  }
  return { trace, add, connect };
}

it('finds the same events however they are chunked and written, and leaves no byte out', () => {
  const events = ': hi\r\n\r\nevent: endpoint\rdata: /é\r\rid: 7\ndata: a\ndata: b\nnonsense\n\n';
  const cutAt = (whole, cuts) =>
    [0, ...cuts.map((cut) => cut % whole.length).sort((a, b) => a - b)]
      .map((from, index, all) => whole.slice(from, all[index + 1]))
      .filter((piece) => piece.length > 0);
  const cuts = fc.array(fc.nat(400), { maxLength: 40 });
  const property = fc.property(cuts, cuts, (chunkCuts, writeCuts) => {
    const { opened, ask, answer } = setUp().connect();
    const wire = Buffer.from(STREAM + cutAt(events, chunkCuts).map(chunk).join('') + chunk(''));
    ask(GET);
    cutAt(wire, writeCuts).forEach(answer);

    const { parts, endedAt } = opened.exchanges[0]!.response!;
    expect(parts.map(({ kind }) => kind)).toEqual(['head', 'event', 'event', 'event', 'end']);
    expect(parts.slice(1, 4).map(sseBlockOf)).toEqual([
      { comments: ['hi'], ignored: [] },
      { event: 'endpoint', data: '/é', comments: [], ignored: [] },
      { id: '7', data: 'a\nb', comments: [], ignored: ['nonsense'] },
    ]);
    expect([0, ...parts.map(({ end }) => end)]).toEqual([
      ...parts.map(({ start }) => start),
      wire.length,
    ]);
    expect(endedAt).toBeDefined();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('pairs responses with requests in order, past HEAD, 100 and a body that ends at EOF', () => {
  const { add, connect } = setUp();
  const { opened, ask, answer } = connect();
  ask(`HEAD / HTTP/1.1\r\n\r\n${POST}`);
  answer('HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n');
  answer(`HTTP/1.1 201 Created\r\n\r\n${PONG}`);
  add({ type: 'eof', pipe: 'a:response' });
  expect(
    opened.exchanges.map(({ response }) => [response?.head.status, bodyText(response)]),
  ).toEqual([
    [200, ''],
    [201, PONG],
  ]);
  expect(countBytes([opened]).messages).toBe(PING.length + PONG.length);
});

it('keeps bytes that are not HTTP in one part', () => {
  const { opened, ask, answer } = setUp().connect();
  ask(`${PING}\n${PING}\n`);
  answer(`${STREAM}-1\r\nmore`);
  expect(opened.request.lines).toMatchObject([{ kind: 'not-http', end: 2 * PING.length + 2 }]);
  expect(opened.response.parseError).toBe('HPE_INVALID_CHUNK_SIZE');
});

it('stops at the limit of a trace on a flood of blank lines', () => {
  const { trace, connect } = setUp();
  const { opened, answer } = connect();
  answer(STREAM + chunk('\n'.repeat(2_000_000)));
  expect(trace.truncated).toBe('events');
  expect(opened.response.lines).toHaveLength(MAX_TRACE_EVENTS);
});

it('tells two connections apart when they reuse their ports', () => {
  const { trace, connect } = setUp();
  connect().ask(GET);
  connect().ask(POST);
  const seen = trace.network.exchanges.map(({ connection, request }) => [
    connection.number,
    request?.head.method,
  ]);
  expect(seen).toEqual([
    [1, 'GET'],
    [2, 'POST'],
  ]);
});

it('shows an HTTP+SSE conversation, and finds a reply on the shared stream', () => {
  const { trace, add, connect } = setUp();
  const stream = connect('a');
  stream.ask(GET);
  stream.answer(STREAM + chunk('event: endpoint\ndata: /mcp\n\n'));
  const post = connect('b');
  post.ask(POST);
  post.answer('HTTP/1.1 202 Accepted\r\nContent-Length: 0\r\n\r\n');
  stream.answer(chunk(`data: ${PONG}\n\ndata: {"json`));
  expect(connectionToDrop(trace)).toBe(stream.opened);
  add({ type: 'drop', process: '1.1', connection: 'a' });
  expect(connectionToDrop(trace)).toBe(post.opened);

  const rows = trace.timeline.map((entry) => sequenceRowOf(trace, entry));
  expect(rows.map(({ party, label, details }) => [party, label, ...details].join(' | '))).toEqual([
    '#1 | connect | port 80',
    '#1 | GET /sse',
    '#1 | 200 OK | SSE',
    '#1 | endpoint: /mcp | SSE',
    '#2 | connect | port 80',
    '#2 | POST /mcp',
    '#2 | ping | id 1',
    '#2 | 202 Accepted',
    '#1 | result | id 1',
    '#1 | {"json | cut off',
    '#1 | dropped | from outside',
  ]);
  const [ping, pong] = [post.opened.request.lines[1]!, stream.opened.response.lines[2]!];
  expect(findLine(trace, { part: 'event', nth: 2 })).toBe(pong);
  expect(findLine(trace, { part: 'body', direction: 'request' })).toBe(ping);
  expect(counterpartOf(trace, ping)).toBe(pong);
  expect(counterpartOf(trace, pong)).toBe(ping);
});
