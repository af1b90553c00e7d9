/** A header as it stood on the wire, with its own letter case. */
export type Header = [name: string, value: string];

interface Head {
  /** The request line or the status line. */
  startLine: string;
  version: string;
  headers: Header[];
}
export interface RequestHead extends Head {
  method: string;
  target: string;
}
export interface ResponseHead extends Head {
  status: number;
  reason: string;
}
export type HttpHead = RequestHead | ResponseHead;
export type Direction = 'request' | 'response';

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** `name` is in lower case. Repeated headers are joined with commas. */
export function headerOf(head: Pick<Head, 'headers'> | undefined, name: string) {
  const matches = head?.headers.filter(([each]) => each.toLowerCase() === name);
  return matches?.length ? matches.map(([, value]) => value).join(', ') : undefined;
}

export function parseStartLine(direction: Direction, startLine: string): HttpHead | undefined {
  if (direction === 'request') {
    const [, method, target = '', version = ''] =
      /^([A-Z-]+) (\S+) HTTP\/(1\.[01])$/.exec(startLine) ?? [];
    return method ? { startLine, method, target, version, headers: [] } : undefined;
  }
  const [, version, status, reason = ''] =
    /^HTTP\/(1\.[01]) (\d{3})(?: (.*))?$/.exec(startLine) ?? [];
  return version ? { startLine, status: Number(status), reason, version, headers: [] } : undefined;
}

export function parseHeader(line: string): Header | undefined {
  const colon = line.indexOf(':');
  const name = line.slice(0, Math.max(0, colon));
  return HEADER_NAME.test(name) ? [name, line.slice(colon + 1).trim()] : undefined;
}

/** A response such as "100 Continue", which another one follows. */
export const isInterim = (head: HttpHead): boolean => 'status' in head && head.status < 200;

export const statusForbidsBody = (status: number): boolean =>
  status < 200 || status === 204 || status === 304;

export const isEventStream = (head: HttpHead | undefined): boolean =>
  /^text\/event-stream\b/i.test(headerOf(head, 'content-type') ?? '');

export function keepsAlive(head: HttpHead): boolean {
  const connection = headerOf(head, 'connection') ?? '';
  return head.version === '1.0' ? /keep-alive/i.test(connection) : !/close/i.test(connection);
}
