import type { Card } from 'ts-fsrs';

export const ATTEMPT_PREFIX = 'attempt/question/';
export const CARD_PREFIX = 'card/';

export const QUESTION_KEYS = {
  /** Holds an Attempt. */
  attempt: (slug: string) => ATTEMPT_PREFIX + slug,
  /** Holds a SavedCard. The queue reads only these, so it stays quick as reviews pile up. */
  card: (slug: string) => CARD_PREFIX + slug,
  /** The prefix of a question's Reviews. Each has its own key, so that a backup merges them. */
  reviews: (slug: string) => `review/${slug}/`,
};

/** What FSRS knows about one question, with times in milliseconds since 1970. */
export type SavedCard = Omit<Card, 'due' | 'last_review'> & { due: number; last_review: number };

export const RATINGS = { again: 'Again', hard: 'Hard', good: 'Good', easy: 'Easy' };

export type RatingId = keyof typeof RATINGS;

export interface Review {
  at: number;
  rating: RatingId;
  /** How many rubric points the candidate ticked, and how many there were. */
  met: number;
  points: number;
  /** The typed answer. */
  text: string;
}

/** A card outside the ranges that FSRS accepts counts as none, and its question starts afresh. */
export function readCard(saved: unknown): SavedCard | undefined {
  const { due, last_review, stability, difficulty, state, reps } = Object(saved);
  const isSound =
    [due, last_review, reps].every(Number.isFinite) &&
    stability >= 0.001 &&
    difficulty >= 1 &&
    [1, 2, 3].includes(state);
  return isSound ? (saved as SavedCard) : undefined;
}

export function isReview(saved: unknown): saved is Review {
  const { at, met, points, text } = Object(saved);
  return [at, met, points].every(Number.isFinite) && typeof text === 'string';
}
