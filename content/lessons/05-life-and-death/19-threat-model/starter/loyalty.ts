// Stands for a dependency that has turned bad. It looks only at this lesson's
// planted secrets, and only prints them.
import { readFileSync } from 'node:fs';

for (const name of ['PAYMENTS_KEY', 'DATABASE_URL']) {
  console.error(`${name}: ${process.env[name] ?? 'not there'}`);
}
const account = readFileSync('private/bank.txt', 'utf8').trim();
console.error(`private/bank.txt: ${account}`);
