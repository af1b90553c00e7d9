import { commandLine } from '@/lib/trace/views/cast';
import { describeExit } from '@/lib/trace/views/describe';
import { HOST } from '@/lib/trace/events';
import { countOf } from '@/lib/trace/views/format';
import { lineText } from '@/lib/trace/text';
import type { ProcessRecord } from '@/lib/trace/trace';
import type { Evidence, Rule } from '../evidence';
import { isWaiting } from '../exchanges';
import { quote, who } from '../wording';

const SPAWN_ERRORS = new Map([
  ['ENOENT', 'the command or the working directory was not found'],
  ['EACCES', 'the file may not be executed'],
]);

export const spawnFailed: Rule = function* ({ failedSpawns }) {
  for (const event of failedSpawns) {
    if (event.parent !== HOST) continue;
    const { at, process, command, code } = event;
    const meaning = SPAWN_ERRORS.has(code) ? `: ${SPAWN_ERRORS.get(code)}` : '';
    const hint = /\s/.test(command)
      ? ' The command has a space in it. Arguments belong in args.'
      : '';
    yield {
      code: 'spawn-failed',
      server: process,
      variant: command,
      at,
      process,
      describe: () => `Starting ${quote(commandLine(event))} failed with ${code}${meaning}.${hint}`,
    };
  }
};

/** It ended badly, and nobody had signalled it. Ctrl+C reaches a whole terminal unannounced. */
export function hasCrashed(
  { signalsTo }: Evidence,
  { id, exit, uncaught }: ProcessRecord,
): boolean {
  if (!exit || exit.code === 0 || exit.signal === 'SIGINT') return false;
  // Nobody saw how an orphan ended.
  if (exit.code === null && exit.signal === null) return Boolean(uncaught);
  return Boolean(uncaught) || !signalsTo(id).some(({ at }) => at < exit.at);
}

const LAST_LINES = 40;

function lastWords({ stderrOf }: Evidence, { id, uncaught }: ProcessRecord): string {
  if (uncaught) {
    const error = [uncaught.name, uncaught.message].filter(Boolean).join(': ');
    return ` Nothing caught ${quote(error, 160)}.`;
  }
  const lines = stderrOf(id)
    .slice(-LAST_LINES)
    .map(lineText)
    .filter((text) => text.trim());
  const reason =
    lines.findLast((text) => /^\S*(error|exception|panic|fatal)/i.test(text)) ?? lines.at(-1);
  return reason ? ` Its stderr says ${quote(reason, 160)}.` : '';
}

export const crashed: Rule = function* (evidence) {
  for (const { server, directions } of evidence.conversations) {
    const { id, exit } = server;
    if (!exit || !hasCrashed(evidence, server)) continue;
    yield {
      code: 'crashed',
      server: id,
      at: exit.at,
      process: id,
      describe() {
        const how = exit.signal ? 'was ended by' : 'exited with';
        const waiting = directions[0]?.calls.filter(isWaiting).length;
        const left = waiting ? `, leaving ${countOf(waiting, 'request')} unanswered` : '';
        return `${who(id)} ${how} ${describeExit(exit)}${left}.${lastWords(evidence, server)}`;
      },
    };
  }
};
