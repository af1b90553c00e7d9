import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const child = spawn('node', ['wrapper.ts'], {
  stdio: ['pipe', 'pipe', 'inherit'],
  detached: true,
});
child.on('exit', () => console.log('My child has exited'));
child.stdout.on('end', () => console.log('EOF on its stdout'));

await new Client(child).request('server/discover');
process.kill(-child.pid!, 'SIGKILL');
