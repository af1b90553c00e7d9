import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const start = (options, args = ['child.mjs']) =>
  spawn('node', args, options);

export async function readAll(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Resolves once the stream has delivered the text. */
export function heard(stream, text) {
  let seen = '';
  return new Promise((resolve) => {
    stream.on('data', function listen(chunk) {
      seen += chunk;
      if (!seen.includes(text)) return;
      stream.off('data', listen);
      resolve(seen);
    });
  });
}

/** Prints the rest of a child's stdout and how it ended. Returns its stderr. */
export async function report(child) {
  const texts = { stdout: '', stderr: '' };
  for (const name in texts) {
    child[name]
      ?.setEncoding('utf8')
      .on('data', (text) => (texts[name] += text));
  }
  const [code, signal] = await once(child, 'close');
  console.log(`${texts.stdout}[code ${code}, signal ${signal}]`);
  return texts.stderr;
}

/** Prints what each function returns, or the name and code of what it throws. */
export async function attempt(...actions) {
  for (const action of actions) {
    try {
      console.log(await action());
    } catch (error) {
      console.log('threw', error.name, error.code);
    }
  }
}
