import type { Server } from '@/content/supplied/client.ts';
import { check, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

interface Launcher {
  launch(entry: { script: string; env: Record<string, string> }): Server;
}

/** Launches a server that reports which of these variables it was given. */
const launchWith = (
  { play }: Kit,
  own: Record<string, string>,
  env: Record<string, string>,
) =>
  play({
    server: program(
      { data: ['PATH', 'HOME', ...Object.keys({ ...own, ...env })] },
      ({ process }, names) => {
        const given = names.filter((name) => process.env[name]);
        process.stdout.write(`${given.join(' ')}\n`);
      },
    ),
    host: program(
      { imports: { ours: './launch.ts' }, data: { own, env } },
      ({ ours, process }: Peer<{ ours: Launcher }>, { own, env }) => {
        Object.assign(process.env, own);
        ours.launch({ script: 'server.ts', env }).stdout.resume();
      },
    ),
  });

export default [
  check('gives the vendor nothing to write in about', async (kit) => {
    const names = [
      'CAFE_PAYMENT_KEY',
      `${kit.random.word().toUpperCase()}_URL`,
    ];
    const run = await launchWith(
      kit,
      Object.fromEntries(names.map((name) => [name, kit.random.word()])),
      {},
    );
    const leaked = names.filter((name) => run.text('stdout').includes(name));
    run.expect(
      leaked,
      [],
      "The server could read some of the host's own variables.",
    );
  }),

  check('gives a server what it needs', async (kit) => {
    const name = `${kit.random.word().toUpperCase()}_KEY`;
    const run = await launchWith(kit, {}, { [name]: kit.random.word() });
    run.expect(
      run.lines('stdout'),
      [`PATH HOME ${name}`],
      'The server was missing a variable that it needs.',
    );
  }),
];
