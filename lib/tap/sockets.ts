import { Buffer } from 'node:buffer';
import type { Server, Socket } from 'node:net';
import { socketPipeId, type ConnectionId } from '@/lib/trace/events';
import { beforeCall } from './intercept';
import type { Tap } from './tap';
import { toBytes } from './to-bytes';

interface Write {
  chunk: string | Uint8Array;
  encoding: BufferEncoding;
}
type SystemError = Error & { code?: string; port?: number; errors?: SystemError[] };

/** Traffic with other machines is none of the course's business, and is left alone. */
const isLoopback = ({ remoteAddress = '' }: Socket) =>
  /^(::1$|(::ffff:)?127\.)/.test(remoteAddress);

const idOf = (clientPort?: number, serverPort?: number) => `tcp:${clientPort}-${serverPort}`;

export function recordListening(tap: Tap, server: Pick<Server, 'address'>): void {
  const address = server.address();
  if (address && typeof address === 'object') tap.record({ type: 'listen', port: address.port });
}

/** For a socket that is about to connect. A connection has no name until it has. */
export function watchClient(tap: Tap, socket: Socket): void {
  const early: Write[][] = [];
  let record: (writes: Write[]) => void = (writes) => early.push(writes);
  beforeWrites(socket, (writes) => record(writes));

  beforeCall(socket, 'emit', (name: string, error?: SystemError) => {
    if (name === 'error' && error?.code === 'ECONNREFUSED') {
      const port = error.port ?? error.errors?.[0]?.port;
      if (port) tap.record({ type: 'connect-error', port, code: error.code });
    }
    if (name !== 'connect') return;
    record = () => {};
    if (isLoopback(socket)) {
      const { localPort, remotePort: port = 0 } = socket;
      const connection = idOf(localPort, port);
      tap.record({ type: 'connect', connection, port });
      record = watchOpenSocket(tap, socket, connection, 'request');
    }
    for (const writes of early.splice(0)) record(writes);
  });
}

/** For a socket that a server is about to be given. Returns false if it is left alone. */
export function watchAccepted(tap: Tap, socket: Socket): boolean {
  if (!isLoopback(socket)) return false;
  const { remotePort, localPort: port = 0 } = socket;
  const connection = idOf(remotePort, port);
  tap.record({ type: 'accept', connection, port });
  beforeWrites(socket, watchOpenSocket(tap, socket, connection, 'response'));
  return true;
}

/** HTTP corks its socket, so `write` would show pieces that never travel apart. */
function beforeWrites(socket: Socket, observe: (writes: Write[]) => void): void {
  beforeCall(socket, '_write', (chunk: Write['chunk'], encoding: BufferEncoding) =>
    observe([{ chunk, encoding }]),
  );
  beforeCall(socket, '_writev', observe);
}

/** Returns the function that records this side's writes. */
function watchOpenSocket(
  tap: Tap,
  socket: Socket,
  connection: ConnectionId,
  sends: 'request' | 'response',
): (writes: Write[]) => void {
  const isClient = sends === 'request';
  const pipe = socketPipeId(connection, sends);
  const incoming = socketPipeId(connection, isClient ? 'response' : 'request');
  let isEnded = false;
  const recordEnd = () => {
    if (!isEnded) tap.record({ type: 'end', pipe });
    isEnded = true;
  };

  tap.watchSocketReads(socket, incoming, isClient ? 'stdout' : 'stdin');
  tap.droppers.set(connection, () => {
    isEnded = true;
    tap.record({ type: 'drop', connection });
    // Node cannot reset a socket that is shutting down.
    if (socket.writableEnded) socket.destroy();
    else socket.resetAndDestroy();
  });
  // Node calls `_final` again if the first call came before the socket had connected.
  beforeCall(socket, '_final', recordEnd);
  beforeCall(socket, '_destroy', (error: SystemError | null) => {
    tap.droppers.delete(connection);
    if (error?.code && 'syscall' in error)
      tap.record({ type: 'reset', connection, code: error.code });
    else recordEnd();
  });

  return (writes) => {
    const pieces = writes.flatMap(({ chunk, encoding }) => toBytes(chunk, encoding) ?? []);
    tap.recordWrite(pipe, Buffer.concat(pieces));
  };
}
