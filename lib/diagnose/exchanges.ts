import { isJsonObject, type JsonObject } from '@/lib/trace/message';
import type { Line } from '@/lib/trace/pipe';
import type { Sent, Stream } from './stream/read-stream';

export interface Call {
  id: string | number;
  method: string;
  params: JsonObject;
  line: Line;
  reply?: Sent;
  cancelled?: true;
}

/** The requests on one stream, matched with the replies on the other. */
export interface Exchanges {
  asks: Stream;
  answers: Stream;
  calls: Call[];
  /** Each id's calls, in order. An id may be used again once it has been answered. */
  callsById: Map<unknown, Call[]>;
  /** Replies that no call was waiting for. */
  strays: Sent[];
}

const NOTHING: JsonObject = {};
export const objectOr = (value: unknown): JsonObject => (isJsonObject(value) ? value : NOTHING);

export const idOf = ({ message }: Sent): unknown => ('id' in message ? message.id : undefined);

/** An id that also stands in a damaged message, where anything may have become of it. */
export const isGarbled = ({ asks, answers }: Exchanges, id: unknown): boolean =>
  typeof id !== 'object' &&
  [asks, answers].some(
    ({ garbledIds }) => garbledIds.size > 0 && garbledIds.has(JSON.stringify(id)),
  );

/** The nth reply with an id answers the nth request with it, whichever pipe was recorded first. */
export function pairUp(asks: Stream, answers: Stream): Exchanges {
  const calls: Call[] = [];
  const callsById = new Map<unknown, Call[]>();
  for (const { message, line } of asks.messages) {
    if (message.kind === 'request') {
      const { id, method } = message;
      const call = { id, method, params: objectOr(message.json.params), line };
      calls.push(call);
      const earlier = callsById.get(id);
      if (earlier) earlier.push(call);
      else callsById.set(id, [call]);
    } else if (message.kind === 'notification' && message.method === 'notifications/cancelled') {
      const call = callsById.get(objectOr(message.json.params).requestId)?.at(-1);
      if (call) call.cancelled = true;
    }
  }

  const strays: Sent[] = [];
  const nextTurn = new Map<unknown, number>();
  for (const sent of answers.messages) {
    if (sent.message.kind !== 'result' && sent.message.kind !== 'error') continue;
    const { id } = sent.message;
    const candidates = callsById.get(id) ?? [];
    let turn = nextTurn.get(id) ?? 0;
    // A cancelled call needs no reply, so the reply goes to the call that took over its id.
    while (
      candidates[turn]?.cancelled &&
      (candidates[turn + 1]?.line.at ?? Infinity) < sent.line.at
    )
      turn += 1;
    const call = candidates[turn];
    if (call) call.reply = sent;
    else strays.push(sent);
    nextTurn.set(id, turn + 1);
  }
  return { asks, answers, calls, callsById, strays };
}

/** A subscription is a request that stays open for as long as it is wanted. */
export const isWaiting = (call: Call): boolean =>
  !call.reply && !call.cancelled && call.method !== 'subscriptions/listen';
