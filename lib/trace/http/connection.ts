import { socketPipeId, type ConnectionId, type ProcessId } from '@/lib/trace/events';
import type { LineObserver } from '@/lib/trace/pipe';
import type { Exchange, HttpMessage } from './exchange';
import { isInterim, type Direction, type HttpHead } from './head';
import { SocketPipe } from './socket-pipe';

/** Stands for the far end of a connection, when no process of the run holds it. */
export const OUTSIDE: ProcessId = 'outside';

export interface ConnectionObserver extends LineObserver {
  began(exchange: Exchange): void;
}

type Opening = Pick<Connection, 'id' | 'number' | 'port' | 'openedAt' | 'server'>;

/** A TCP connection: a pipe each way, and the HTTP exchanges on them. */
export class Connection {
  readonly id: ConnectionId;
  /** Counts from 1, in the order that the run's connections opened. */
  readonly number: number;
  /** The server's port. */
  readonly port: number;
  readonly openedAt: number;
  readonly request: SocketPipe;
  readonly response: SocketPipe;
  readonly exchanges: Exchange[] = [];
  client = OUTSIDE;
  server: ProcessId;
  /** The event at which a live control dropped it. */
  droppedAt: number | undefined;
  /** The event at which one side found it reset. */
  resetAt: number | undefined;

  #observer: ConnectionObserver;
  #answered = 0;

  constructor(opening: Opening, observer: ConnectionObserver) {
    this.id = opening.id;
    this.number = opening.number;
    this.port = opening.port;
    this.openedAt = opening.openedAt;
    this.server = opening.server;
    this.#observer = observer;
    const pipe = (direction: Direction) =>
      new SocketPipe(socketPipeId(this.id, direction), this, direction, observer);
    this.request = pipe('request');
    this.response = pipe('response');
  }

  /** The exchange that the next response belongs to. HTTP/1.1 answers in order. */
  get unanswered(): Exchange | undefined {
    return this.exchanges[this.#answered];
  }

  beginMessage(head: HttpHead): HttpMessage {
    if ('method' in head) {
      const exchange = this.#beginExchange();
      return (exchange.request = { exchange, head, parts: [] });
    }
    const exchange = this.unanswered ?? this.#beginExchange();
    if (!isInterim(head)) this.#answered += 1;
    return (exchange.response = { exchange, head, parts: [] });
  }

  #beginExchange(): Exchange {
    const exchange = { connection: this };
    this.exchanges.push(exchange);
    this.#observer.began(exchange);
    return exchange;
  }
}
