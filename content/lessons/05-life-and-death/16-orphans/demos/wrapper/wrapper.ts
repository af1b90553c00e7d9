import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts'], { stdio: 'inherit' });
server.on('exit', (code) => process.exit(code ?? 1));
