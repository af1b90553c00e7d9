import { Server, Socket } from 'node:net';
import { recordListening, watchAccepted, watchClient } from '@/lib/tap/sockets';
import type { Tap } from '@/lib/tap/tap';

/** `http` and `fetch` both rest on these two classes. `onUse` is called for every socket. */
export function tapNetwork(tap: Tap, onUse: () => void): void {
  const watched = new WeakSet<Socket>();
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
    if (!('encrypted' in this) && !watched.has(this)) {
      watched.add(this);
      watchClient(tap, this);
      onUse();
    }
    return Reflect.apply(connect, this, args);
  };

  const { emit } = Server.prototype;
  Server.prototype.emit = function (this: Server, name: string, ...args: unknown[]) {
    if (name === 'listening') recordListening(tap, this);
    const socket = name === 'connection' && !('setSecureContext' in this) && args[0];
    if (socket instanceof Socket && !watched.has(socket) && watchAccepted(tap, socket)) {
      watched.add(socket);
      keepReadsInJavaScript(socket);
      onUse();
    }
    return Reflect.apply(emit, this, [name, ...args]);
  };
}

/** An HTTP server has its parser read a socket natively, unless another parser seems to. */
function keepReadsInJavaScript(socket: Socket): void {
  const { _handle: handle } = socket as { _handle?: { _consumed?: boolean } };
  if (handle) handle._consumed = true;
}
