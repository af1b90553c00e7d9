// The café server, cut down to one tool.
import { readLines } from './framer.ts';
import type { Message } from './json-rpc.ts';
import { exportSales } from './sales.ts';
import { sendAll } from './sender.ts';

/** Passes the messages on, and logs the longest that stdout's queue got. */
function* watchQueue(messages: Iterable<Message>): Generator<Message> {
  const start = Date.now();
  let longest = 0;
  console.error('Sending the sales');
  for (const message of messages) {
    yield message;
    longest = Math.max(longest, process.stdout.writableLength);
  }
  console.error(`The loop took ${Date.now() - start} ms`);
  console.error(`Up to ${Math.round(longest / 1000)} KB waited in memory`);
}

readLines(process.stdin, async (line) => {
  const { id, params } = JSON.parse(line);
  const messages = exportSales(id, params._meta.progressToken);
  await sendAll(process.stdout, watchQueue(messages));
});
