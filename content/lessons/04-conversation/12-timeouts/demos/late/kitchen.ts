/** Synchronous work: until it returns, the server reads nothing from stdin. */
export async function prepare(_item: string, _signal: AbortSignal) {
  const ready = Date.now() + 600;
  while (Date.now() < ready);
}
