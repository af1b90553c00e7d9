import { randomUUID } from 'node:crypto';
import { handleRequest } from './handlers.ts';
import { listen, readMessage, sendJson, sendStatus } from './http.ts';
import { isRequest } from './json-rpc.ts';
import { Session } from './session.ts';

// Enough of a server of 2025 to show where its sessions live: in this process.
const sessions = new Map<unknown, Session>();

const address = await listen(async (request, response) => {
  if (request.headers.origin) return sendStatus(response, 403);
  const message = await readMessage(request);
  let id = request.headers['mcp-session-id'];
  if (isRequest(message) && message.method === 'initialize') {
    id = randomUUID();
    sessions.set(id, new Session(handleRequest));
    response.setHeader('Mcp-Session-Id', id);
  }
  const session = sessions.get(id);
  if (!session) return sendStatus(response, id ? 404 : 400);

  const reply = await session.receive(message);
  if (reply) sendJson(response, 200, reply);
  else sendStatus(response, 202);
});
console.log(`${address}/mcp`);
