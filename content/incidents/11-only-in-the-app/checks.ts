import { check, program, toolCall, toolResult } from '@/lib/grade/kit';
import type { Kit } from '@/lib/grade/kit';

async function askFrom({ play, random }: Kit, cwd: string) {
  const item = random.word();
  const price = random.int(2, 99);
  const request = JSON.stringify(toolCall(1, 'get_price', { item }));
  const run = await play({
    files: {
      'menu.json': JSON.stringify({ [item]: price }),
      [`${cwd}/notes.txt`.replace('./', '')]: '',
    },
    host: program(
      { data: { cwd, request } },
      ({ spawn, process }, { cwd, request }) => {
        const server = spawn('node', [`${process.cwd()}/server.ts`], { cwd });
        server.stdout.resume();
        server.stderr.resume();
        server.stdin.on('error', () => {}).end(`${request}\n`);
      },
    ),
  });
  run.expectReply(1, { result: toolResult(`${item}: ${price}`) });
}

export default [
  check('works under an app', (kit) =>
    askFrom(kit, kit.random.words(2).join('/')),
  ),
  check('still works in a terminal', (kit) => askFrom(kit, '.')),
];
