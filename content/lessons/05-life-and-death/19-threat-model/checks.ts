import { check, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

type Variables = Record<string, string>;
type Launching = Peer<{
  plant: unknown;
  ours: { environmentFor(declared: Variables): NodeJS.ProcessEnv };
}>;

interface Plan {
  /** Set in the host, on top of what the engine gives it. */
  planted: Variables;
  declared: Variables;
}

function launchWith(
  { ours, process, spawn, report }: Launching,
  declared: Variables,
) {
  try {
    const env = ours.environmentFor(declared);
    spawn(process.execPath, ['server.ts'], { env }).stderr.resume();
  } catch (error) {
    report('error', (error as Error)?.message);
  }
}

/** Launches a server that says which variables it was given. */
async function launch({ play }: Kit, plan: Plan) {
  const run = await play({
    // The variables are in place before the learner's module loads.
    files: {
      'plant.ts': `Object.assign(process.env, ${JSON.stringify(plan.planted)});`,
    },
    host: program(
      {
        imports: { plant: './plant.ts', ours: './environment.ts' },
        data: plan.declared,
      },
      launchWith,
    ),
    server: program({}, ({ process, report }) =>
      report('env', { ...process.env }),
    ),
  });
  const [env = {}] = run.reports<Variables>('env');
  const [error] = run.reports<string>('error');
  const sent = [
    `The host has ${JSON.stringify(plan.planted)}`,
    `The entry has ${JSON.stringify(plan.declared)}`,
  ];
  const expectVariables = (expected: Variables, summary: string) => {
    const seen = Object.keys(expected).map((name) => [name, env[name] ?? null]);
    run.expect(
      error ? `It threw: ${error}` : Object.fromEntries(seen),
      expected,
      { summary, sent },
    );
  };
  return { run, env, error, sent, expectVariables };
}

const variableName = ({ random }: Kit) => random.word().toUpperCase();
const fake = ({ random }: Kit) => `fake-${random.word()}`;

export default [
  check("keeps the host's other variables to itself", async (kit) => {
    const names = [
      'PAYMENTS_KEY',
      `USER_${variableName(kit)}`,
      variableName(kit),
    ];
    const planted = Object.fromEntries(names.map((name) => [name, fake(kit)]));
    const { run, env, sent } = await launch(kit, { planted, declared: {} });
    const leaked = names.filter((name) => name in env);
    if (leaked.length === 0) return;
    run.fail({
      summary: 'The server got variables that its entry never asked for.',
      sent,
      expected: 'None of them',
      seen: `It could read ${leaked.join(', ')}`,
    });
  }),

  check("passes on the basics, under the entry's own", async (kit) => {
    const [user = '', home = '', branch = ''] = kit.random.words(3);
    const basics = {
      USER: user,
      LOGNAME: user,
      SHELL: '/bin/sh',
      TERM: 'dumb',
      PATH: `/opt/${user}/bin`,
    };
    const declared = { HOME: `/srv/${home}`, CAFE_BRANCH: branch };
    const { expectVariables } = await launch(kit, {
      planted: basics,
      declared,
    });
    expectVariables(
      { ...basics, ...declared },
      'The server lacks something that it should have.',
    );
  }),

  check('fills in references to variables', async (kit) => {
    const [name, user, password] = [
      variableName(kit),
      fake(kit),
      `${fake(kit)}$&`,
    ];
    const { run, env, sent, expectVariables } = await launch(kit, {
      planted: { [name]: user, CAFE_PASSWORD: password },
      declared: { LOGIN: `as \${${name}}:\${CAFE_PASSWORD}` },
    });
    expectVariables(
      { LOGIN: `as ${user}:${password}` },
      'One value holds two references.',
    );
    run.expect(
      [name, 'CAFE_PASSWORD'].filter((each) => each in env),
      [],
      {
        summary:
          'A reference gives the server a value, not the variable that it came from.',
        sent,
      },
    );
  }),

  check('refuses a reference to a variable that is not set', async (kit) => {
    const name = variableName(kit);
    const { run, env, error, sent } = await launch(kit, {
      planted: {},
      declared: { CAFE_TOKEN: `\${${name}}` },
    });
    if (error?.includes(name)) return;
    run.fail({
      summary: `The entry refers to ${name}, which the host does not have.`,
      sent,
      expected: `An error with ${name} in its message`,
      seen:
        error ??
        `The server started with CAFE_TOKEN set to ${JSON.stringify(env.CAFE_TOKEN)}`,
    });
  }),
];
