import { INVALID_PARAMS, RpcError, isObject } from './json-rpc.ts';
import {
  CAPABILITIES_KEY,
  PROTOCOL_VERSION,
  UNSUPPORTED_PROTOCOL_VERSION,
  VERSION_KEY,
} from './mcp.ts';

/** Throws an RpcError unless this server can serve a request with this _meta. */
export function checkMeta(meta: unknown): void {
  if (
    !isObject(meta) ||
    typeof meta[VERSION_KEY] !== 'string' ||
    !isObject(meta[CAPABILITIES_KEY])
  ) {
    throw new RpcError(
      INVALID_PARAMS,
      `_meta needs a protocol version (${PROTOCOL_VERSION}) and capabilities`,
    );
  }
  // The exercise: refuse a version that this server does not speak.
}
