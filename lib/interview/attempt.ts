/** A candidate's work on one question, until it has been rated. */
export interface Attempt {
  /** Empty if the answer was only spoken. */
  text: string;
  revealed: boolean;
  /** The rubric points that the candidate ticked, counted from 0. */
  met: number[];
}

/** Fills in what is absent, or was damaged in a backup. */
export function readAttempt(saved: unknown): Attempt {
  const { text, revealed, met } = Object(saved);
  return {
    text: typeof text === 'string' ? text : '',
    revealed: revealed === true,
    met: Array.isArray(met) ? met : [],
  };
}

export const countMet = ({ met }: Attempt, rubric: string[]): number =>
  rubric.filter((_point, index) => met.includes(index)).length;
