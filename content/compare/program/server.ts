import { guard } from '../../supplied/guard.ts';
import { listen, type Context, type Handler } from '../../supplied/http.ts';
import type { Params } from '../../supplied/json-rpc.ts';
import { kitchen } from '../../supplied/kitchen.ts';
import { httpRoute } from '../../supplied/serve-http.ts';
import { sseRoute } from '../../supplied/serve-sse.ts';
import { serveStdio } from '../../supplied/serve.ts';
import { writeMessage } from '../../supplied/writer.ts';
import { mishaps, responses } from './mishaps.ts';
import { event, transport } from './plan.ts';

const slow = kitchen(mishaps[event]);
const instant = kitchen(async () => {});

/** The one handler that all three transports share. */
const handle: Handler = (request, context) => {
  const meta = request.params?._meta as Params | undefined;
  return (meta?.progressToken ? slow : instant)(request, context);
};

if (transport === 'stdio') {
  const context: Context = {
    notify: (notification) =>
      void writeMessage(process.stdout, notification).catch(() => {}),
    signal: new AbortController().signal,
  };
  serveStdio((request) => handle(request, context));
  // The host has gone, so work that is still under way is for nobody.
  process.stdin.on('end', () => process.exit());
} else {
  const isSse = transport === 'http-sse';
  const route = guard(isSse ? sseRoute(handle) : httpRoute(handle));
  const address = await listen((request, response) => {
    responses.push(response);
    return route(request, response);
  });
  console.log(address + (isSse ? '/sse' : '/mcp'));
}
