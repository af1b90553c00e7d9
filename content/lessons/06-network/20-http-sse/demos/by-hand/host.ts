import { initializeParams } from './handshake.ts';
import { startServer } from './start-server.ts';

const server = await startServer();
const stream = await fetch(server.url);
const reader = stream.body!.getReader();

/** Prints each chunk, until what has come matches the pattern. */
async function readUntil(pattern: RegExp): Promise<string[]> {
  let text = '';
  while (!pattern.test(text)) {
    const chunk = Buffer.from((await reader.read()).value!).toString();
    console.log(`Stream: ${JSON.stringify(chunk)}`);
    text += chunk;
  }
  return pattern.exec(text)!;
}

const [, endpoint] = await readUntil(/data: (.*)\n\n/);
const params = initializeParams('2024-11-05');
const response = await fetch(new URL(endpoint!, server.url), {
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
});
console.log(`POST: ${response.status}, body "${await response.text()}"`);

await readUntil(/\n\n/);
await reader.cancel();
server.stop();
