import { spawn } from 'node:child_process';

async function ask(file: string, question: string): Promise<string> {
  const server = spawn('node', [file]);
  server.stdin.end(`${question}\n`);
  let answer = '';
  for await (const text of server.stdout.setEncoding('utf8')) answer += text;
  return answer.trimEnd();
}

console.log(await ask('server.ts', 'tea'));
console.log(await ask('bakery.ts', 'croissant'));
