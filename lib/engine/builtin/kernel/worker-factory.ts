import { IS_FIREFOX } from '../browser';

/** As much of a worker as the kernel uses. */
export interface ProcessWorker extends Pick<Worker, 'postMessage' | 'terminate'> {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

const urlOf = (source: string) =>
  URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));

/** Has a worker's source talk over the port that it is sent, as if that led to its parent. */
const behindPort = (source: string) => `onmessage = ({ ports: [port] }) => {
  onmessage = null;
  postMessage = port.postMessage.bind(port);
  port.onmessage = ({ data }) => dispatchEvent(new MessageEvent('message', { data }));
  (() => {${source}
  })();
}`;

/** The other half is in the sandbox's frame. */
function startFromFrame(url: string): ProcessWorker {
  const line = new MessageChannel();
  const control = new MessageChannel();
  postMessage(url, { transfer: [line.port2, control.port2] });
  const worker: ProcessWorker = {
    onmessage: null,
    onerror: null,
    postMessage: line.port1.postMessage.bind(line.port1),
    terminate() {
      line.port1.onmessage = null;
      line.port1.close();
      control.port1.postMessage('terminate');
    },
  };
  line.port1.onmessage = (event) => worker.onmessage?.(event);
  control.port1.onmessage = ({ data }) => worker.onerror?.(new ErrorEvent('error', data));
  return worker;
}

/**
 * While a debugging tool watches Firefox's workers, one that starts another sometimes freezes for
 * good. So there the frame starts them, and messages still go straight to the kernel.
 */
export function workerFactory(source: string): () => ProcessWorker {
  const url = urlOf(IS_FIREFOX ? behindPort(source) : source);
  return () => (IS_FIREFOX ? startFromFrame(url) : new Worker(url));
}
