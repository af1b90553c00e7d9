import type { KernelToPage, PageToKernel } from './protocol';

// Workers inherit this policy. `connect-src` alone would leave `import()` a way out, and the SDK's
// schema validator needs `unsafe-eval`.
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:`;

// The frame is only a boundary. All the work happens in workers, whose timers are not throttled.
// It starts a process's worker only where the kernel cannot: see kernel/worker-factory.ts.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  onmessage = null;
  window.kernel = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  kernel.postMessage(null, ports);
  kernel.onmessage = ({ data: url, ports: [line, control] }) => {
    const worker = new Worker(url);
    worker.postMessage(null, [line]);
    worker.onerror = ({ message }) => control.postMessage({ message });
    control.onmessage = () => { worker.terminate(); control.close(); };
  };
};
</script>`;

const HEARTBEAT_MS = 500;
const MISSED_BEATS_UNTIL_DEAD = 10;

export interface SandboxListener {
  message(message: KernelToPage): void;
  /** The frame stopped answering. That is all a page can see of a worker running out of memory. */
  died(): void;
}

/** The kernel, inside a frame that has no origin, no storage and no network. */
export class Sandbox {
  #frame = document.createElement('iframe');
  #port: MessagePort;
  #heartbeat: ReturnType<typeof setInterval>;

  constructor(kernelSource: string, listener: SandboxListener) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;

    // Counting beats, rather than time, keeps a sleeping laptop from looking like a crash.
    let missedBeats = 0;
    this.#heartbeat = setInterval(() => {
      if (++missedBeats > MISSED_BEATS_UNTIL_DEAD) listener.died();
      else this.send({ type: 'ping' });
    }, HEARTBEAT_MS);
    port1.onmessage = ({ data }: MessageEvent<KernelToPage>) => {
      missedBeats = 0;
      listener.message(data);
    };

    const frame = this.#frame;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.title = 'Built-in engine';
    frame.hidden = true;
    frame.srcdoc = FRAME;
    frame.addEventListener(
      'load',
      () => frame.contentWindow?.postMessage(kernelSource, '*', [port2]),
      {
        once: true,
      },
    );
    document.body.append(frame);
  }

  send(message: PageToKernel): void {
    this.#port.postMessage(message);
  }

  destroy(): void {
    clearInterval(this.#heartbeat);
    this.#port.close();
    this.#frame.remove();
  }
}
