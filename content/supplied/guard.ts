import { timingSafeEqual } from 'node:crypto';
import { sendStatus, type Route } from './http.ts';

export interface Access {
  /**
   * The sites that may call, such as "https://app.example". Their pages also
   * need CORS headers, which this does not send.
   */
  origins?: string[];
  /** If given, every request must carry it as a bearer token. */
  token?: string;
}

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Puts the checks of a local server in front of a route. */
export function guard(route: Route, access: Access = {}): Route {
  const { origins = [], token } = access;
  // A variable that was never set must not leave the server open.
  if ('token' in access && !token) throw new Error('The token is empty');
  return (request, response) => {
    const { origin, host = '', authorization = '' } = request.headers;
    // Browsers set Origin, and a page cannot forge it. Other clients send none.
    const isForeign = origin !== undefined && !origins.includes(origin);
    // After DNS rebinding a page's GET has no Origin, but Host gives it away.
    if (isForeign || !LOOPBACK_HOST.test(host)) {
      return sendStatus(response, 403);
    }
    if (token !== undefined && !bears(authorization, token)) {
      return sendStatus(response, 401, { 'WWW-Authenticate': 'Bearer' });
    }
    return route(request, response);
  };
}

/** Takes as long for a near miss as for a wild guess of the same length. */
function bears(authorization: string, token: string): boolean {
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (given === undefined) return false;
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
