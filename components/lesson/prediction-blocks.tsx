import type { ReactNode } from 'react';
import { PROGRESS_KEYS, type PageId } from '@/lib/store/progress';
import { Prediction, type ChoiceProps } from './prediction';
import { splitChildren } from './split-children';

/** Predict reads its props. */
const Choice = (_props: ChoiceProps) => null;

/** With `retry`, a wrong answer does not give the right one away. */
export function predictionBlocks(page: PageId, { retry = false } = {}) {
  function Predict({ id, children }: { id: string; children: ReactNode }) {
    const { picked, rest } = splitChildren(children, Choice);
    return (
      <Prediction storageKey={PROGRESS_KEYS.answer(page, id)} choices={picked} retry={retry}>
        {rest}
      </Prediction>
    );
  }
  return { Predict, Choice };
}
