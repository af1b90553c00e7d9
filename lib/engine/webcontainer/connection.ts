import type { WebContainer } from '@webcontainer/api';
import { Channel } from './channel';
import { DEADLINE_SECONDS, withDeadline } from './deadline';
import { WebContainerFault, type FaultCode } from './faults';
import { TO_PAGE, TO_RELAY } from './frames';
import { RELAY_FILE, type ToPage, type ToRelay } from './protocol';

interface ConnectionListener {
  receive(message: ToPage): void;
  lost(fault: WebContainerFault): void;
}

export interface Connection {
  nodeVersion: string;
  send(message: ToRelay): void;
  close(): void;
}

/** Starts the relay, and watches it for as long as the connection is open. */
export async function connect(
  container: WebContainer,
  listener: ConnectionListener,
): Promise<Connection> {
  const terminal = { cols: 1000, rows: 24 };
  const spawned = container.spawn('node', [RELAY_FILE], { terminal });
  const relay = await withDeadline('starting Node', spawned);
  const input = relay.input.getWriter();
  const output = relay.output.getReader();

  let greet: (nodeVersion: string) => void;
  const greeting = new Promise<string>((resolve) => (greet = resolve));
  const channel = new Channel<ToRelay, ToPage>({
    speaks: TO_RELAY,
    hears: TO_PAGE,
    write: (text) => void input.write(text),
    receive: (message) =>
      message.type === 'ready' ? greet(message.nodeVersion) : listener.receive(message),
  });

  let isOpen = true;
  let silentTicks = 0;
  // Ticks are counted, not time, so that a laptop's sleep is not taken for a hang.
  const heartbeat = setInterval(() => {
    silentTicks += 1;
    if (silentTicks > DEADLINE_SECONDS) lose('hang', `No answer in ${DEADLINE_SECONDS} s.`);
    else if (silentTicks > 1) void greeting.then(() => isOpen && channel.send({ type: 'ping' }));
  }, 1000);

  function close(): void {
    isOpen = false;
    clearInterval(heartbeat);
  }

  let abandon: (fault: WebContainerFault) => void;
  const abandoned = new Promise<never>((_, reject) => (abandon = reject));
  function lose(code: FaultCode, reason: string): void {
    if (!isOpen) return;
    close();
    abandon(new WebContainerFault(code, `${reason}\n${channel.noise}`));
  }

  async function readOutput(): Promise<void> {
    for (let next; (next = await output.read()).value !== undefined && isOpen;) {
      if (channel.feed(next.value)) silentTicks = 0;
    }
  }
  readOutput().catch((error: Error) => lose('garbled', error.message));
  relay.exit.then(
    (code) => lose('crashed', `Node exited with code ${code}.`),
    (error: Error) => lose('crashed', error.message),
  );

  const nodeVersion = await Promise.race([greeting, abandoned]);
  abandoned.catch(listener.lost);
  return { nodeVersion, close, send: (message) => void (isOpen && channel.send(message)) };
}
