import { useEffect, useRef, useState } from 'react';

/** Each new turn at a question starts at the top of the page, with the focus on its heading. */
export function useTurn() {
  const headingRef = useRef<HTMLHeadingElement>(null);
  const [turn, setTurn] = useState<{ outcome: string }>();
  useEffect(() => {
    if (!turn) return;
    scrollTo(0, 0);
    headingRef.current?.focus({ preventScroll: true });
  }, [turn]);
  return {
    headingRef,
    /** What became of the turn before. */
    outcome: turn?.outcome,
    startTurn: (outcome: string) => setTurn({ outcome }),
  };
}
