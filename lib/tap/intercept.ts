/**
 * Calls `observe` with the arguments of a method, just before the method runs. Unlike a listener,
 * this changes nothing that a program can count or that decides whether an error is thrown.
 */
export function beforeCall<Target extends object>(
  target: Target,
  method: keyof Target,
  observe: (...args: never[]) => void,
): void {
  const original = target[method] as (...args: never[]) => unknown;
  Object.defineProperty(target, method, {
    configurable: true,
    writable: true,
    value(this: Target, ...args: never[]) {
      observe(...args);
      return original.apply(this, args);
    },
  });
}
