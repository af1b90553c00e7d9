import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useWorkbench } from './provider';

function ViewNotice() {
  const demo = useWorkbench((state) => state.demo);
  const comparison = useWorkbench((state) => state.comparison);
  const showOwnCode = useWorkbench((state) => state.showOwnCode);
  const back = <Button onClick={showOwnCode}>Back to my code</Button>;

  if (demo) {
    return (
      <Notice actions={back}>
        <strong>Demonstration:</strong> {demo.label}. It is read-only, and your own code is
        untouched.
      </Notice>
    );
  }
  if (!comparison) return null;
  return <Notice actions={back}>Comparing your code (−) with {comparison.label} (+).</Notice>;
}

function ConflictNotice() {
  const version = useWorkbench((state) => state.setAside?.at(-1));
  const settle = useWorkbench((state) => state.settle);
  const compareWith = useWorkbench((state) => state.compareWith);
  if (!version) return null;
  const compare = () => compareWith({ [version.path]: version.text }, 'the other version');
  return (
    <Notice
      tone="warn"
      actions={
        <>
          <Button onClick={compare}>Compare</Button>
          <Button onClick={() => settle(version, 'use')}>Use the other</Button>
          <Button onClick={() => settle(version, 'discard')}>Keep this one</Button>
        </>
      }
    >
      <strong>{version.path} has two versions.</strong> The other one was typed in another tab, or
      before an undo. Both are saved until you choose.
    </Notice>
  );
}

function UndoNotice() {
  const label = useWorkbench((state) => !state.demo && !state.comparison && state.undo?.label);
  const undoStep = useWorkbench((state) => state.undoStep);
  const forgetUndo = useWorkbench((state) => state.forgetUndo);
  if (!label) return null;
  return (
    <Notice
      actions={
        <>
          <Button onClick={undoStep}>Undo</Button>
          <Button variant="quiet" onClick={forgetUndo}>
            Dismiss
          </Button>
        </>
      }
    >
      {label}.
    </Notice>
  );
}

export function CodeNotices() {
  return (
    <>
      <ConflictNotice />
      <ViewNotice />
      <UndoNotice />
    </>
  );
}
