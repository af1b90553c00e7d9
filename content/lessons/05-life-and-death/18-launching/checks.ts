import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { check, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

interface Entry {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}
type Launching = Peer<{
  ours: { launch(entry: Entry): Promise<ChildProcessWithoutNullStreams> };
}>;

async function launchOnce(
  { ours, process, report, done }: Launching,
  entry: Entry,
) {
  report('host', { PATH: process.env.PATH, HOME: process.env.HOME });
  process.env.HOST_SECRET = 'fake-secret';
  try {
    const server = await ours.launch(entry);
    server.on('error', () => {});
    server.stderr.resume();
    report('outcome', server.pid ? 'resolved' : 'resolved, with no process');
    if (server.pid) await new Promise((resolve) => server.on('close', resolve));
  } catch (error) {
    report('outcome', `rejected: ${(error as Error)?.message}`);
  }
  done();
}

const describeSelf = ({ process, report }: Peer) =>
  report('server', {
    args: process.argv.slice(2),
    folder: process.cwd().split(/[\\/]/).at(-1),
    env: { ...process.env },
  });

async function launch(
  { play, random }: Kit,
  makeEntry: (folder: string) => Entry,
) {
  const folder = random.word();
  const entry = makeEntry(folder);
  const run = await play({
    host: program(
      { imports: { ours: './launch.ts' }, data: entry },
      launchOnce,
    ),
    files: { [`${folder}/branch.ts`]: program({}, describeSelf) },
  });
  const [outcome = ''] = run.reports<string>('outcome');
  return { run, folder, entry, outcome, sent: entry };
}

const branch = (cwd: string): Entry => ({
  command: 'node',
  args: ['branch.ts'],
  cwd,
});

export default [
  check('starts the command with its arguments, in its folder', async (kit) => {
    const args = [kit.random.words(2).join(' '), '$HOME'];
    const { run, folder, outcome, sent } = await launch(kit, (cwd) => ({
      ...branch(cwd),
      args: ['branch.ts', ...args],
    }));
    run.expect(outcome, 'resolved', { summary: 'This entry is fine.', sent });
    const [server] = run.reports<{ args: string[]; folder: string }>('server');
    run.expect(
      { args: server?.args, folder: server?.folder },
      { args, folder },
      {
        summary: 'The server did not get what the entry says.',
        sent,
      },
    );
  }),

  check("lays the entry's env over the base", async (kit) => {
    const [name = '', home = ''] = kit.random.words(2);
    const env = { CAFE_BRANCH: name, HOME: `/home/${home}` };
    const { run, sent } = await launch(kit, (cwd) => ({ ...branch(cwd), env }));
    const [host] = run.reports<object>('host');
    const [server] = run.reports<{ env: object }>('server');
    run.expect(
      server?.env,
      { ...host, ...env },
      {
        summary:
          "The server should have the host's PATH, and the entry's two variables.",
        sent,
      },
    );
    if ('HOST_SECRET' in server!.env) {
      run.fail({
        summary:
          'The server got a variable that is in neither BASE_ENV nor its entry.',
        sent,
        expected: 'No HOST_SECRET',
        seen: "It could read the host's HOST_SECRET",
      });
    }
  }),

  check('says which command it looked for, and where', async (kit) => {
    const command = `${kit.random.word(7)}-server`;
    const PATH = `/opt/${kit.random.word(8)}/bin`;
    const { run, outcome, sent } = await launch(kit, (cwd) => ({
      command,
      cwd,
      env: { PATH },
    }));
    if (
      outcome.startsWith('rejected') &&
      outcome.includes(command) &&
      outcome.includes(PATH)
    )
      return;
    run.fail({
      summary: 'The folder exists, but the command does not.',
      sent,
      expected: `rejected, with ${command} and ${PATH} in the message`,
      seen: outcome,
    });
  }),

  check('names a folder that is missing', async (kit) => {
    const cwd = `old-${kit.random.word()}`;
    const { run, outcome, sent } = await launch(kit, () => branch(cwd));
    run.expect(outcome, new RegExp(`^rejected: .*${cwd}`, 's'), {
      summary: 'The command exists, but the folder does not.',
      sent,
      expected: `rejected, with ${cwd} in the message`,
    });
  }),
];
