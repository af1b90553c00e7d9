import { useRef, type ReactNode } from 'react';
import { Segmented } from '@/components/ui/segmented';
import { chooseEngine, useEngineStore, type BrowserEngineId } from './engine-store';
import { bootWebContainer } from './load-engine';
import { WebContainerNotice } from './webcontainer-notice';

const OPTIONS = [
  { value: 'builtin', label: 'Built-in' },
  { value: 'webcontainer', label: 'WebContainer (real Node)' },
] as const;

function choose(id: BrowserEngineId): void {
  if (id === 'webcontainer') bootWebContainer();
  chooseEngine(id);
}

/** The radios, and below them how the WebContainer is doing. The children share the radios' row. */
export function EnginePicker({ children }: { children: ReactNode }) {
  const choice = useEngineStore((state) => state.choice);
  const row = useRef<HTMLDivElement>(null);

  function chooseBuiltinAndKeepFocus() {
    choose('builtin');
    row.current?.querySelector<HTMLElement>('[type=radio]')?.focus();
  }

  return (
    <>
      <div ref={row} className="flex flex-wrap items-center gap-2">
        {children}
        <Segmented label="Engine" options={OPTIONS} value={choice} onChange={choose} />
      </div>
      {choice === 'webcontainer' && <WebContainerNotice onUseBuiltin={chooseBuiltinAndKeepFocus} />}
    </>
  );
}
