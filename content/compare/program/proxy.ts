import { request as forward } from 'node:http';
import { listen } from '../../supplied/http.ts';

const BUFFER_BYTES = 4096;
const target = new URL(process.argv[2]!);

// A reverse proxy that buffers, and takes no notice of X-Accel-Buffering.
const address = await listen((request, response) => {
  const { method, headers, url = '' } = request;
  const upstream = forward(new URL(url, target), { method, headers });
  request.pipe(upstream);
  upstream.on('error', () => response.destroy());
  response.on('close', () => response.writableEnded || upstream.destroy());

  upstream.on('response', (answer) => {
    let held = Buffer.alloc(0);
    // Node sends the head along with the first bytes of the body.
    response.writeHead(answer.statusCode ?? 502, answer.headers);
    answer.on('data', (chunk: Buffer) => {
      held = Buffer.concat([held, chunk]);
      if (held.length < BUFFER_BYTES) return;
      response.write(held);
      held = Buffer.alloc(0);
    });
    answer.on('end', () => response.end(held));
    answer.on('error', () => response.destroy());
  });
});
console.log(address + target.pathname);
