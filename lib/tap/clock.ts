const { timeOrigin } = performance;
const now = performance.now.bind(performance);

/** Milliseconds since 1970, on a clock that all the processes of a run share. */
export const wallClock = (): number => timeOrigin + now();
