import type { Line } from './pipe';
import { lineText } from './text';

export type JsonObject = Record<string, unknown>;
export type RequestId = string | number;

/** What a line holds. An id on a reply may be anything at all: judging it is for the caller. */
export type Message =
  | { kind: 'request'; id: RequestId; method: string; json: JsonObject }
  | { kind: 'notification'; method: string; json: JsonObject }
  | { kind: 'result' | 'error'; id: unknown; json: JsonObject }
  | { kind: 'not-json-rpc'; json: unknown }
  | { kind: 'not-json' };

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function classifyJson(json: unknown): Message {
  if (isJsonObject(json) && json.jsonrpc === '2.0') {
    const { id, method } = json;
    if (typeof method === 'string') {
      if (id === undefined) return { kind: 'notification', method, json };
      if (typeof id === 'string' || typeof id === 'number') {
        return { kind: 'request', id, method, json };
      }
    } else if ('result' in json !== 'error' in json) {
      return { kind: 'result' in json ? 'result' : 'error', id, json };
    }
  }
  return { kind: 'not-json-rpc', json };
}

// A failed JSON.parse costs a thrown error, which is most of the time spent on a flood of logs.
const COULD_BE_JSON = /^\s*(?:[{["\d-]|true|false|null)/;

export function parseMessage(text: string): Message {
  if (!COULD_BE_JSON.test(text)) return { kind: 'not-json' };
  try {
    return classifyJson(JSON.parse(text));
  } catch {
    return { kind: 'not-json' };
  }
}

const parsed = new WeakMap<Line, { end: number; message: Message }>();

/** Parses a line when first asked, and again only if it has grown. */
export function messageOf(line: Line): Message {
  const cached = parsed.get(line);
  if (cached?.end === line.end) return cached.message;
  const message = parseMessage(lineText(line));
  parsed.set(line, { end: line.end, message });
  return message;
}
