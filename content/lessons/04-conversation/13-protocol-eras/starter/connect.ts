import type { Connection } from './connection.ts';
import { RpcError } from './json-rpc.ts';
import {
  PROTOCOL_VERSION,
  UNSUPPORTED_PROTOCOL_VERSION,
  requestMeta,
} from './mcp.ts';

/** The legacy revisions that this host speaks, newest first. */
const LEGACY_VERSIONS = ['2025-11-25', '2025-06-18'];
const CLIENT_INFO = { name: 'cafe-host', version: '1.0.0' };

/** Resolves with the revision that the conversation will use. */
export async function connect(
  connection: Connection,
  probeMs: number,
): Promise<string> {
  return PROTOCOL_VERSION;
}
