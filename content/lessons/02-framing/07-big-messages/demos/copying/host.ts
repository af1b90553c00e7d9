import { LineFramer } from './framer.ts';

const MIB = 1024 * 1024;
const chunk = Buffer.alloc(64 * 1024, 'tea,');

// Count every byte that Buffer.concat copies.
let copied = 0;
const concat = Buffer.concat;
Buffer.concat = (pieces) => {
  const joined = concat(pieces);
  copied += joined.length;
  return joined;
};

for (const size of [1, 2, 4]) {
  const framer = new LineFramer(10 * MIB);
  copied = 0;
  for (let sent = 0; sent < size * MIB; sent += chunk.length)
    framer.push(chunk);
  console.log(`A line of ${size} MiB: ${copied / MIB} MiB copied`);
}
