import type { Client } from './client.ts';
import type { RpcError } from './json-rpc.ts';
import { PROTOCOL_VERSION, UNSUPPORTED_PROTOCOL_VERSION } from './mcp.ts';

export async function connect(
  client: Client,
  probeMs: number,
): Promise<string> {
  try {
    await client.request('server/discover', {}, probeMs);
    return PROTOCOL_VERSION;
  } catch (error) {
    if ((error as RpcError).code === UNSUPPORTED_PROTOCOL_VERSION) throw error;
  }

  const { protocolVersion } = await client.request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'cafe-host', version: '2.0.0' },
  });
  client.notify('notifications/initialized');
  return String(protocolVersion);
}
