import { createInterface } from 'node:readline';

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id } = JSON.parse(line);
  const content = [{ type: 'text', text: 'All is well' }];
  const result = { resultType: 'complete', content };
  const reply = JSON.stringify({ jsonrpc: '2.0', id, result }) + '\n';

  if (id === 1) {
    process.stdout.write(reply);
  } else {
    process.stdout.write(reply.slice(0, 40), () => {
      throw new Error('Lost the database connection');
    });
  }
});
