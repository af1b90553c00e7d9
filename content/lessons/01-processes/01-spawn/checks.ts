import { check, program } from '@/lib/grade/kit';
import type { Kit, Peer, PlayedRun } from '@/lib/grade/kit';

/** Answers each line. If the host leaves it waiting, it ends the scenario. */
function playBakery(peer: Peer, answer: string) {
  const { stdin, stdout } = peer.process;
  peer.onLine(stdin, () => stdout.write(`${answer}\n`));
  stdin.on('end', () => peer.report('closed'));
  setTimeout(peer.done, 2000).unref();
}

const findBakery = (run: PlayedRun) =>
  run.trace.servers.find(({ spawn }) =>
    spawn.args.some((arg) => arg.endsWith('bakery.ts')),
  );

/** Runs the host until `isMet`, with a bakery whose stock nobody can guess. */
async function visit(
  { play, random }: Kit,
  isMet: (run: PlayedRun, answer: string) => unknown,
) {
  const answer = `croissant: ${random.int(13, 999)} left`;
  const run = await play({
    files: { 'bakery.ts': program({ data: answer }, playBakery) },
    until: (run) => isMet(run, answer),
  });
  const bakery =
    findBakery(run) ??
    run.fail({
      summary: 'The host never launched the bakery.',
      expected: 'node bakery.ts',
      seen: run.trace.servers.map(({ spawn }) =>
        [spawn.command, ...spawn.args].join(' '),
      ),
    });
  return { run, answer, bakery: bakery.id };
}

function question(run: PlayedRun): string {
  const bakery = findBakery(run);
  return bakery ? run.text('stdin', bakery.id) : '';
}

const hasPrinted = (run: PlayedRun, answer: string) =>
  run.text('stdout', run.host?.id).includes(answer);

const hasClosed = (run: PlayedRun) => run.reports('closed').length > 0;

export default [
  check('launches the bakery', async (kit) => {
    await visit(kit, findBakery);
  }),

  check('asks it about a croissant, in one line', async (kit) => {
    const { run, bakery } = await visit(kit, (run) =>
      question(run).includes('\n'),
    );
    const text = question(run);
    run.expect(text.replaceAll('\n', '\\n'), 'croissant\\n', {
      summary:
        text === 'croissant'
          ? 'The question has no newline after it, so it is not a whole line.'
          : "The bakery's stdin did not get the question.",
      jump: { event: 'spawn', process: bakery },
    });
  }),

  check("prints the bakery's answer", async (kit) => {
    const { run, answer, bakery } = await visit(kit, hasPrinted);
    if (hasPrinted(run, answer)) return;
    run.fail({
      summary: run.text('stdout', bakery)
        ? 'The bakery answered, but the host did not print the answer.'
        : 'The bakery had no whole line to answer.',
      expected: answer,
      seen: run.output,
    });
  }),

  check("closes the bakery's stdin", async (kit) => {
    const { run } = await visit(kit, hasClosed);
    if (hasClosed(run)) return;
    run.fail({
      summary: 'The bakery never saw its stdin close.',
      expected: 'The end of its stdin, so that it can exit',
      seen: 'It was left waiting for another question',
    });
  }),
];
