import { WebContainerFault } from './faults';

export const DEADLINE_SECONDS = 20;

/** No call of the WebContainer client ever times out by itself, so each goes through here. */
export function withDeadline<Result>(
  doing: string,
  call: Promise<Result>,
  explain: (detail: string) => Error = (detail) => new WebContainerFault('hang', detail),
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const expire = () => reject(explain(`No answer in ${DEADLINE_SECONDS} s while ${doing}.`));
    const timer = setTimeout(expire, DEADLINE_SECONDS * 1000);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
