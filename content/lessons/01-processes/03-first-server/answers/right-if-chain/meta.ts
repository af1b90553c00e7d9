import { RpcError, type Params } from './json-rpc.ts';
import { CAPABILITIES_KEY, VERSION_KEY } from './mcp.ts';

const supported = ['2026-07-28'];

export function checkMeta(meta: unknown): void {
  const fields = (meta ?? {}) as Params;
  const requested = fields[VERSION_KEY];
  if (typeof requested !== 'string' || !fields[CAPABILITIES_KEY]) {
    throw new RpcError(-32602, `Send the _meta of ${supported}`);
  }
  if (supported.includes(requested)) return;
  throw new RpcError(-32022, 'Try another version', { requested, supported });
}
