/** Milliseconds since 1970, on a clock that all the processes of a run share. */
export const wallClock = (): number => performance.timeOrigin + performance.now();
