import type { StoreApi } from 'zustand/vanilla';
import { createInspectorStore, hasFirstResult } from '@/components/wire/inspector-store';
import type { Engine } from '@/lib/engine/engine';
import { startRun, type Run } from '@/lib/engine/run';
import { NATURAL_READS } from '@/lib/trace/read-condition';
import { isHttpClient } from '@/lib/trace/views/cast';
import { connectionToDrop } from '@/lib/trace/views/network';
import { getEngine, readyEngine } from './engines';
import { IDLE, notStarted, RUNNING, statusOf } from './run-status';
import type { RunRequest, RunState, WorkbenchOptions, WorkbenchState } from './state';
import { ownReads, viewOfRun } from './view-slice';

/** Most runs answer sooner, and drawing them empty first would take longer than they do. */
const SHOW_UNANSWERED_AFTER_MS = 20;

/** A tab in the background draws no frames. */
const LONGEST_FRAME_MS = 50;

const isServer = (process: string) => process.split('.').length === 2;

function networkOf({ trace, outcome }: Run, before: RunState['network']): RunState['network'] {
  // The control stays while the next run starts, or the page would jump at every Run.
  if (!trace.network.isUsed) return outcome ? undefined : before && 'quiet';
  return !outcome && connectionToDrop(trace) ? 'open' : 'quiet';
}

export function createRunSlice(
  store: StoreApi<WorkbenchState>,
  options: WorkbenchOptions,
): RunState {
  const { getState: get, setState: set } = store;
  const inspector = createInspectorStore();
  const defaultReads = options.reads ?? NATURAL_READS;
  let current: Run | undefined;
  /** The request that is waiting for the engine or the saved code. */
  let waiting: RunRequest | undefined;

  function abandon(): void {
    const run = current;
    current = waiting = undefined;
    run?.stop();
  }

  function start(engine: Engine, request: RunRequest): void {
    const { files = get().files } = request;
    // A demonstration must turn out as its lesson says, whatever the learner has been trying.
    const reads = request.reads ?? (request.files ? defaultReads : ownReads(get()));
    let run: Run;
    try {
      current = run = startRun(engine, { files, reads });
    } catch (error) {
      inspector.getState().show(undefined);
      return set({ status: notStarted(error) });
    }
    set({ ...viewOfRun(get(), request), reads });
    const view = inspector.getState();
    const tab = request.tab ?? view.tab;
    let isShown = false;

    const publish = () => {
      if (run !== current) return;
      if (!isShown) {
        isShown = true;
        view.show(run.trace, { live: true });
        if (request.tab) view.setTab(request.tab);
        if (request.jump) view.jumpTo(request.jump);
      }
      view.refresh({ live: !run.outcome });
      const status = statusOf(run, engine.id);
      const server = [...run.live].findLast((id) => isServer(id) && !isHttpClient(run.trace, id));
      const network = networkOf(run, get().network);
      if (network !== get().network) set({ network });
      if (status.text !== get().status.text || server !== get().server) set({ status, server });
    };
    let deadline: ReturnType<typeof setTimeout> | undefined;
    const publishWithin = (ms: number) => {
      clearTimeout(deadline);
      deadline = setTimeout(() => isShown || publish(), ms);
    };
    // The first result gets a frame to itself. All the rest would make it miss that frame.
    const preview = () => {
      if (request.jump || tab !== view.tab) return publish();
      view.showPreview(run.trace);
      requestAnimationFrame(() => setTimeout(publish));
      publishWithin(LONGEST_FRAME_MS);
    };
    run.subscribe(() => {
      if (run !== current) return;
      if (isShown || run.outcome?.status === 'stopped') publish();
      else if (inspector.getState().preview === run.trace) return;
      else if (hasFirstResult(run.trace, tab)) preview();
      else if (run.outcome) publish();
    });
    publishWithin(SHOW_UNANSWERED_AFTER_MS);
    if (run.outcome) publish();
  }

  const codeIsReady = () =>
    new Promise<void>((resolve) => {
      if (get().ready) return resolve();
      const unsubscribe = store.subscribe(({ ready }) => {
        if (!ready) return;
        unsubscribe();
        resolve();
      });
    });

  async function startWhenReady(request: RunRequest): Promise<void> {
    waiting = request;
    try {
      const [engine] = await Promise.all([getEngine(), codeIsReady()]);
      if (waiting !== request) return;
      waiting = undefined;
      start(engine, request);
    } catch (error) {
      if (waiting !== request) return;
      waiting = undefined;
      set({ status: notStarted(error) });
    }
  }

  return {
    inspector,
    reads: defaultReads,
    status: IDLE,
    getEngine,
    setReads: (reads) => set({ reads }),
    control: (control) => current?.control(control),
    dropConnection() {
      const connection = current && connectionToDrop(current.trace);
      if (!connection) return;
      get().control({
        type: 'drop-connection',
        process: connection.server,
        connection: connection.id,
      });
    },

    run(request) {
      abandon();
      set({ status: RUNNING, server: undefined, network: get().network && 'quiet' });
      const engine = readyEngine();
      if (engine && get().ready) start(engine, request ?? {});
      else void startWhenReady({ ...request });
    },
    runShown() {
      const { demo, reads } = get();
      get().run(demo && { ...demo.request, reads });
    },
    stop() {
      if (waiting) set({ status: { phase: 'ended', text: 'Stopped by you before it began.' } });
      waiting = undefined;
      current?.stop();
    },
    showTrace(trace, { label, jump }) {
      abandon();
      if (get().demo) get().showOwnCode();
      set({
        status: { phase: 'idle', text: `Showing: ${label}` },
        server: undefined,
        network: undefined,
      });
      const view = inspector.getState();
      view.show(trace);
      view.setTab('wire');
      if (jump) view.jumpTo(jump);
    },
  };
}
