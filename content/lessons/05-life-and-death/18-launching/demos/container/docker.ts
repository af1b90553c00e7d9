// Plays `docker run`, as far as the three streams go. It isolates nothing.
import { spawn } from 'node:child_process';

const stdin = process.argv.includes('-i') ? 'inherit' : 'ignore';
const server = spawn('node', ['server.ts'], {
  stdio: [stdin, 'inherit', 'inherit'],
});
server.on('exit', (code) => process.exit(code ?? 1));
