import posix from 'path-browserify';

// The package finds the working directory through the global `process`, which is ours.
export const path = Object.assign(posix, { toNamespacedPath: (name: string) => name });
