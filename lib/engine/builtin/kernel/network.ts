import type { PipeId } from '@/lib/trace/events';
import type { NetworkCall, SocketDescription } from '../protocol';
import { KernelPipe, type PipeHolder } from './pipe';

interface Party extends PipeHolder {
  pipes: Set<KernelPipe>;
}

interface Endpoint {
  holder: Party;
  incoming: KernelPipe;
  outgoing: KernelPipe;
}

const FIRST_CLIENT_PORT = 49152;
const CLIENT_PORT_COUNT = 16384;

/** The loopback interface of one run. A connection is two pipes between whoever holds its ends. */
export class Loopback {
  #pipes: Map<PipeId, KernelPipe>;
  #listeners = new Map<number, Party>();
  /** The open ends, by the pipe that each reads. */
  #endpoints = new Map<PipeId, Endpoint>();
  #connectionCount = 0;

  constructor(pipes: Map<PipeId, KernelPipe>) {
    this.#pipes = pipes;
  }

  perform(caller: Party, call: NetworkCall): void {
    switch (call.name) {
      case 'bind': {
        const isFree = !this.#listeners.has(call.port);
        if (isFree) this.#listeners.set(call.port, caller);
        return caller.send({ type: 'network', name: 'bound', ticket: call.ticket, isFree });
      }
      case 'unbind':
        if (this.#listeners.get(call.port) === caller) this.#listeners.delete(call.port);
        return;
      case 'connect':
        return this.#connect(caller, call.port, call.ticket);
      case 'hang-up':
        return this.#hangUp(call.incoming, call.reset);
    }
  }

  /** What the system does for a process that has ended. */
  release(process: Party): void {
    for (const [port, holder] of this.#listeners) {
      if (holder === process) this.#listeners.delete(port);
    }
    for (const [id, { holder }] of this.#endpoints) if (holder === process) this.#hangUp(id, false);
  }

  #connect(client: Party, port: number, ticket: number): void {
    const server = this.#listeners.get(port);
    if (!server) return client.send({ type: 'network', name: 'connected', ticket });

    const number = this.#connectionCount++;
    const clientPort = FIRST_CLIENT_PORT + (number % CLIENT_PORT_COUNT);
    const up = new KernelPipe(`socket ${number} up`, server, client);
    const down = new KernelPipe(`socket ${number} down`, client, server);
    const accepted = this.#open({ holder: server, incoming: up, outgoing: down }, port, clientPort);
    const socket = this.#open({ holder: client, incoming: down, outgoing: up }, clientPort, port);
    client.send({ type: 'network', name: 'connected', ticket, socket });
    server.send({ type: 'network', name: 'accepted', socket: accepted });
  }

  #open(endpoint: Endpoint, localPort: number, remotePort: number): SocketDescription {
    const { holder, incoming, outgoing } = endpoint;
    this.#endpoints.set(incoming.id, endpoint);
    this.#pipes.set(incoming.id, incoming);
    holder.pipes.add(outgoing);
    return { incoming: incoming.id, outgoing: outgoing.id, localPort, remotePort };
  }

  #hangUp(id: PipeId, reset: boolean): void {
    const endpoint = this.#endpoints.get(id);
    if (!endpoint) return;
    const { holder, incoming, outgoing } = endpoint;
    const peer = this.#endpoints.get(outgoing.id)?.holder;
    // As in TCP, closing with bytes unread tells the sender that they were lost.
    if (reset || incoming.hasUnreadBytes) {
      peer?.send({ type: 'network', name: 'reset', incoming: outgoing.id });
    }
    incoming.closeRead(holder);
    outgoing.closeWrite(holder);
    holder.pipes.delete(outgoing);
    this.#endpoints.delete(id);
    this.#pipes.delete(id);
  }
}
