import { spawn } from 'node:child_process';

const cafe = spawn('https://cafe.example/mcp');

cafe.on('error', (error) => console.log(error.message));
