import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { runToEnd } from '@/lib/engine/run';
import { lineText } from '@/lib/trace/text';
import { test } from '../support/builtin-engine';

async function outputOf(engine, host: string) {
  const { trace } = await runToEnd(engine, { files: { 'host.ts': host } });
  return trace.hostOutput.map(lineText).join('\n');
}

test('learner code cannot reach a server outside the sandbox', async ({ engine }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    response.writeHead(200, {
      'Access-Control-Allow-Origin': '*',
      'Content-Type': 'text/javascript',
    });
    response.end();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as any).port}/`;

  const output = await outputOf(
    engine,
    `const url = '${url}';
     const keepAlive = setInterval(() => {}, 1000);
     const ways = {
       fetch: () => fetch(url),
       import: () => import(url),
       browserImport: () => new Function('url', 'return im' + 'port(url)')(url),
       font: () => new FontFace('f', 'url(' + url + ')').load(),
     };
     for (const [name, way] of Object.entries(ways)) {
       await way().then(() => console.log(name, 'reached'), () => console.log(name, 'refused'));
     }
     clearInterval(keepAlive);`,
  );
  server.close();
  expect(output).toBe('fetch refused\nimport refused\nbrowserImport refused\nfont refused');
  expect(requests).toEqual([]);
});

test('learner code sees neither the page nor its storage', async ({ engine }) => {
  const names = ['document', 'parent', 'localStorage', 'indexedDB', 'caches', 'postMessage'];
  const host = `console.log(${names.map((name) => `typeof ${name}`)});`;
  expect(await outputOf(engine, host)).toBe(names.map(() => 'undefined').join(' '));
});

for (const [feature, host] of Object.entries({
  'The module node:worker_threads': `import 'node:worker_threads';`,
  'child_process.execSync': `import { execSync } from 'node:child_process'; execSync('ls');`,
  'crypto.createHash': `import crypto from 'node:crypto'; crypto.createHash('sha256');`,
})) {
  test(`${feature} fails with its name and the engines that have it`, async ({ engine }) => {
    expect(await outputOf(engine, host)).toContain(
      `${feature} is not available on the built-in engine. The WebContainer engine and the Node engine`,
    );
  });
}

test('preparing a project runs none of it, even text that closes the brackets around it', async ({
  engine,
}) => {
  const files = {
    'host.ts': `import './odd.js';`,
    'odd.js': '})})()});for(;;);(function(){(function(){(function(){',
  };
  await engine.prepare(files);
  const { trace } = await runToEnd(engine, { files });
  expect(trace.processes.get('1')?.uncaught?.name).toBe('SyntaxError');
});
