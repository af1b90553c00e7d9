import { HANG_UP, check, notification, scriptedHost } from '@/lib/grade/kit';
import type { Kit } from '@/lib/grade/kit';

const HELLO = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'check', version: '1' },
};

async function expectSession(
  { play, random }: Kit,
  id: number,
  more: object[],
) {
  const messages = [
    { jsonrpc: '2.0', id, method: 'initialize', params: HELLO },
    notification('notifications/initialized'),
    ...more,
    { jsonrpc: '2.0', id: id + 1, method: random.word() },
  ];
  const run = await play({
    host: scriptedHost([...messages.map((send) => ({ send })), ...HANG_UP]),
  });
  run.expectReply(id, { result: { protocolVersion: '2025-11-25' } });
  run.expectReply(id + 1, { error: { code: -32601 } });
  run.expect(run.lines('stdout'), [/./, /./], {
    summary: 'The host sent two requests, and got more than two lines back.',
    expected: 'One reply to each request, and nothing else',
    jump: { line: 2, stream: 'stdout' },
  });
}

export default [
  check("satisfies the customer's host", (kit) =>
    expectSession(kit, kit.random.int(1, 999), []),
  ),
  check('satisfies other hosts', (kit) =>
    expectSession(kit, 0, [notification('notifications/roots/list_changed')]),
  ),
];
