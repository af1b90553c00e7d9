import { spawn } from 'node:child_process';

spawn('node', ['printer.ts'], { stdio: 'inherit' });
process.exit(1);
