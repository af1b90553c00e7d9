import { Socket } from './socket';

const IDLE_MS = 4000;

/** Keeps connections for the next request. An idle one does not keep the process alive. */
export class Agent {
  readonly keepAlive: boolean;
  #idle = new Map<Socket, { address: string; wake(): void }>();
  #sockets = new Set<Socket>();

  constructor({ keepAlive = false } = {}) {
    this.keepAlive = keepAlive;
  }

  take(host: string, port: number): Socket {
    for (const [socket, { address, wake }] of this.#idle) {
      if (address !== `${host}:${port}` || !socket.writable) continue;
      wake();
      return socket.ref().setTimeout(0);
    }
    const socket = new Socket().connect(port, host);
    this.#sockets.add(socket);
    return socket.on('close', () => this.#sockets.delete(socket));
  }

  keep(socket: Socket, host: string, port: number): void {
    const events = ['data', 'end', 'error', 'timeout', 'close'];
    const wake = () => {
      this.#idle.delete(socket);
      for (const name of events) socket.off(name, discard);
    };
    const discard = () => {
      this.#idle.delete(socket);
      socket.destroy();
    };
    for (const name of events) socket.on(name, discard);
    this.#idle.set(socket, { address: `${host}:${port}`, wake });
    socket.unref().setTimeout(IDLE_MS).resume();
  }

  destroy(): void {
    for (const socket of this.#sockets) socket.destroy();
  }
}

export const globalAgent = new Agent({ keepAlive: true });
