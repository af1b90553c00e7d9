export const EXIT = { clean: 0, faults: 1, misuse: 2 } as const;

/** The command cannot do what was asked. The message is written for the user. */
export class UsageError extends Error {
  override name = 'UsageError';
}
