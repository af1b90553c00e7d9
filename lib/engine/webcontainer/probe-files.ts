const HOST = `
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout } from 'node:timers/promises';

// Each test has its own child, and begins once that child has written its first output.
const tests = {
  async bytes(child, first) {
    const sent = Buffer.from(Array.from({ length: 256 }, (_, value) => value));
    let seen = first;
    while (seen.length < sent.length) seen = Buffer.concat([seen, ...(await once(child.stdout, 'data'))]);
    return seen.equals(sent);
  },
  async stderr(child, first) {
    const [logged] = await once(child.stderr, 'data');
    return String(first) === 'out' && String(logged) === 'err';
  },
  async eof(child) {
    child.stdin.end();
    return String(await once(child.stdout, 'data')) === 'ended';
  },
  async crash(child) {
    child.stdin.write('go');
    return (await once(child, 'close'))[0] === 1;
  },
  async signals(child) {
    child.kill('SIGTERM');
    await once(child.stdout, 'data');
    child.kill('SIGKILL');
    return (await once(child, 'exit'))[1] === 'SIGKILL';
  },
  async epipe(child) {
    child.stdout.destroy();
    child.stdin.write('go');
    return String(await once(child.stderr, 'data')) === 'EPIPE';
  },
  async http(child, port) {
    const [response] = await once(get('http://127.0.0.1:' + port), 'response');
    return String(await once(response.on('error', () => {}), 'data')) === 'unfinished';
  },
};

await Promise.all(
  Object.entries(tests).map(async ([name, test]) => {
    const child = spawn('node', ['child.ts', name]);
    if (name === 'bytes') child.stdin.write(Uint8Array.from({ length: 256 }, (_, value) => value));
    const [first] = await once(child.stdout, 'data');
    const works = await Promise.race([test(child, first).catch(() => false), setTimeout(5000)]);
    console.log(name, works ? 'works' : 'fails');
    child.kill('SIGKILL');
  }),
);
process.exit();
`;

const CHILD = `
import { createServer } from 'node:http';
const { stdin, stdout, stderr } = process;

const roles = {
  bytes: () => stdin.pipe(stdout),
  stderr() {
    stderr.write('err');
    stdout.write('out');
  },
  eof() {
    stdin.on('end', () => stdout.write('ended'));
    stdout.write('ready');
  },
  crash() {
    stdin.on('data', () => {
      throw new Error('on purpose');
    });
    stdout.write('ready');
  },
  signals() {
    process.on('SIGTERM', () => stdout.write('caught'));
    stdout.write('ready');
  },
  epipe() {
    stdin.on('data', () => setInterval(() => stdout.write('more'), 20));
    stdout.once('error', (error) => stderr.write(error.code)).on('error', () => {});
    stdout.write('ready');
  },
  http() {
    const server = createServer((_, response) => response.write('unfinished'));
    server.listen(0, '127.0.0.1', () => stdout.write(String(server.address().port)));
  },
};
roles[process.argv[2]]();
stdin.resume();
`;

/** A project whose host prints "<feature> works" or "<feature> fails" for each feature. */
export const PROBE_FILES = { 'host.ts': HOST, 'child.ts': CHILD };
