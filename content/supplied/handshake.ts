import { METHOD_NOT_FOUND, RpcError, failure } from './json-rpc.ts';
import type { Id, Notification, Request, Response } from './json-rpc.ts';

// What a client of the `initialize` era says, on any transport.

export const initializeParams = (protocolVersion: string) => ({
  protocolVersion,
  capabilities: {},
  clientInfo: { name: 'host', version: '1.0.0' },
});

export const INITIALIZED: Notification = {
  jsonrpc: '2.0',
  method: 'notifications/initialized',
};

export const cancelled = (requestId: Id): Notification => ({
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId },
});

/** A client that declares no capabilities still has to answer a ping. */
export const answerServer = ({ id, method }: Request): Response =>
  method === 'ping'
    ? { jsonrpc: '2.0', id, result: {} }
    : failure(id, new RpcError(METHOD_NOT_FOUND, 'Method not found'));
