// Built into relay.cjs, which runs in the container: the Node engine's supervisor behind the
// channel. It holds no learner code, and nothing else writes to its terminal.
import { readFileSync, rmSync } from 'node:fs';
import type { TraceEvent } from '@/lib/trace/events';
import { TraceBudget } from '@/lib/trace/limits';
import { Supervisor } from '../node/supervisor';
import { Channel } from './channel';
import { TO_PAGE, TO_RELAY } from './frames';
import { launchFile, type ToPage, type ToRelay } from './protocol';

// The page handles a message in one go, and must stay free to paint.
const EVENTS_PER_MESSAGE = 1000;

const runs = new Map<number, Supervisor>();
const channel = new Channel<ToPage, ToRelay>({
  speaks: TO_PAGE,
  hears: TO_RELAY,
  write: (text) => process.stdout.write(text),
  receive(message) {
    if (message.type === 'ping') channel.send({ type: 'pong' });
    else if (message.type === 'start') start(message.run);
    else if (message.type === 'kill') void kill(message.run);
    else runs.get(message.run)?.control(message.control);
  },
});

function start(run: number): void {
  const budget = new TraceBudget();
  // As in the tap, but for all processes together. This bounds what can wait in the channel.
  function isWanted(event: TraceEvent): boolean {
    const hadRoom = !budget.exceeded;
    budget.admit('bytes' in event ? event.bytes.length : 0);
    return hadRoom || event.type === 'spawn' || event.type === 'exit';
  }
  function events(batch: TraceEvent[]): void {
    const wanted = batch.filter(isWanted);
    for (let from = 0; from < wanted.length; from += EVENTS_PER_MESSAGE) {
      channel.send({ type: 'events', run, events: wanted.slice(from, from + EVENTS_PER_MESSAGE) });
    }
  }
  const finished = () => channel.send({ type: 'finished', run });
  const failed = ({ message }: Error) => channel.send({ type: 'failed', run, message });

  try {
    const launch = JSON.parse(readFileSync(launchFile(run), 'utf8'));
    rmSync(launchFile(run));
    runs.set(run, new Supervisor(process.cwd(), launch, { events, finished, failed }));
  } catch (error) {
    failed(error as Error);
  }
}

async function kill(run: number): Promise<void> {
  const supervisor = runs.get(run);
  channel.discard((message) => 'run' in message && message.run === run);
  await supervisor?.kill();
  runs.delete(run);
  channel.send({ type: 'killed', run, survivors: supervisor?.hasSurvivors ?? false });
}

try {
  process.stdin.setRawMode(true);
} catch {
  // Line mode is slower and echoes, and the channel copes with both.
}
process.stdin.setEncoding('latin1').on('data', (text: string) => channel.feed(text));
process.on('exit', () => runs.forEach((supervisor) => supervisor.killNow()));
// A terminal may drop input that comes early, so the relay speaks first.
channel.send({ type: 'ready', nodeVersion: process.versions.node });
