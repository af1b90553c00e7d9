/** Runs the task at a quiet moment, and gives a function that calls it off. */
export function whenIdle(task: () => void): () => void {
  // Safari has no idle callbacks.
  if (typeof requestIdleCallback === 'undefined') {
    const timer = setTimeout(task, 100);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(task, { timeout: 1000 });
  return () => cancelIdleCallback(request);
}
