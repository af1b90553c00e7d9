import { inspect } from 'node-inspect-extracted';
import { isObject } from './is-object';
import { isDeepStrictEqual } from './util';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

interface Details {
  message?: string;
  actual?: unknown;
  expected?: unknown;
  operator?: string;
  generatedMessage?: boolean;
}

class AssertionError extends Error {
  constructor({ message, generatedMessage = false, actual, expected, operator }: Details) {
    super(message);
    Object.assign(this, { generatedMessage, code: 'ERR_ASSERTION', actual, expected, operator });
    this.stack = this.stack?.replace(/^\w+/, 'AssertionError [ERR_ASSERTION]');
  }
}
AssertionError.prototype.name = 'AssertionError';

function refuse(given: Message, generated: string, details: Details): never {
  if (given instanceof Error) throw given;
  throw new AssertionError({ ...details, message: given ?? generated, generatedMessage: !given });
}

const isLooselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

const isLooselyDeepEqual: Comparison = (a, b) => {
  if (!isObject(a) || !isObject(b)) return isLooselyEqual(a, b);
  const keys = Object.keys(a);
  if (keys.length === 0) return isDeepStrictEqual(a, b);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => isLooselyDeepEqual(a[key], b[key]))
  );
};

function comparison(operator: string, test: Comparison, wanted: boolean, wording: string) {
  return (actual: unknown, expected: unknown, message?: Message) => {
    if (test(actual, expected) === wanted) return;
    const values = `${inspect(actual)} ${wanted ? '!==' : '==='} ${inspect(expected)}`;
    refuse(message, `Expected values to be ${wording}:\n\n${values}\n`, {
      actual,
      expected,
      operator,
    });
  };
}

function ok(actual: unknown, message?: Message): void {
  const details = { actual, expected: true, operator: '==' };
  if (!actual) refuse(message, 'The expression evaluated to a falsy value', details);
}

function matches(error: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function') {
    if (expected.prototype && error instanceof expected) return true;
    return expected !== Error && !(expected.prototype instanceof Error) && expected(error) === true;
  }
  if (!isObject(expected)) return true;
  const keys = [
    ...Object.keys(expected),
    ...(expected instanceof Error ? ['name', 'message'] : []),
  ];
  return keys.every((key) => {
    const [seen, wanted] = [Object(error)[key], expected[key]];
    return wanted instanceof RegExp ? wanted.test(seen) : isDeepStrictEqual(seen, wanted);
  });
}

type Outcome = { error: unknown } | undefined;

function outcomeOf(run: () => unknown): Outcome {
  try {
    return void run();
  } catch (error) {
    return { error };
  }
}

const outcomeOfAsync = (work: Promise<unknown> | (() => Promise<unknown>)): Promise<Outcome> =>
  (typeof work === 'function' ? work() : work).then(
    () => undefined,
    (error) => ({ error }),
  );

function expectFailure(
  operator: string,
  noun: string,
  outcome: Outcome,
  expected: unknown,
  message?: Message,
) {
  if (!outcome) refuse(message, `Missing expected ${noun}.`, { expected, operator });
  if (matches(outcome.error, expected)) return;
  const generated = `The error did not match. Received:\n\n${String(outcome.error)}\n`;
  refuse(message, generated, { actual: outcome.error, expected, operator });
}

function expectSuccess(operator: string, noun: string, outcome: Outcome): void {
  if (!outcome) return;
  const generated = `Got unwanted ${noun}.\nActual message: "${Object(outcome.error).message}"`;
  refuse(undefined, generated, { actual: outcome.error, operator });
}

function matcher(operator: string, wanted: boolean, wording: string) {
  return (actual: string, expected: RegExp, message?: Message) => {
    if (expected.test(actual) === wanted) return;
    const generated = `The input ${wording} the regular expression ${expected}. Input:\n\n${inspect(actual)}\n`;
    refuse(message, generated, { actual, expected, operator });
  };
}

const shared = {
  AssertionError,
  ok,
  strictEqual: comparison('strictEqual', Object.is, true, 'strictly equal'),
  notStrictEqual: comparison('notStrictEqual', Object.is, false, 'strictly unequal'),
  deepStrictEqual: comparison('deepStrictEqual', isDeepStrictEqual, true, 'strictly deep-equal'),
  notDeepStrictEqual: comparison('notDeepStrictEqual', isDeepStrictEqual, false, 'not deep-equal'),
  match: matcher('match', true, 'did not match'),
  doesNotMatch: matcher('doesNotMatch', false, 'was expected to not match'),
  fail: (message?: Message) => refuse(message, 'Failed', { operator: 'fail' }),
  ifError(actual: unknown) {
    const generated = `ifError got unwanted exception: ${Object(actual).message ?? inspect(actual)}`;
    if (actual != null)
      refuse(undefined, generated, { actual, expected: null, operator: 'ifError' });
  },
  throws: (run: () => unknown, expected?: unknown, message?: Message) =>
    expectFailure('throws', 'exception', outcomeOf(run), expected, message),
  doesNotThrow: (run: () => unknown) => expectSuccess('doesNotThrow', 'exception', outcomeOf(run)),
  rejects: async (work: Promise<unknown>, expected?: unknown, message?: Message) =>
    expectFailure('rejects', 'rejection', await outcomeOfAsync(work), expected, message),
  doesNotReject: async (work: Promise<unknown>) =>
    expectSuccess('doesNotReject', 'rejection', await outcomeOfAsync(work)),
};

export const strictAssert = Object.assign(ok.bind(null), shared, {
  equal: shared.strictEqual,
  notEqual: shared.notStrictEqual,
  deepEqual: shared.deepStrictEqual,
  notDeepEqual: shared.notDeepStrictEqual,
});

export const assert = Object.assign(ok.bind(null), shared, {
  equal: comparison('==', isLooselyEqual, true, 'loosely equal'),
  notEqual: comparison('!=', isLooselyEqual, false, 'loosely unequal'),
  deepEqual: comparison('deepEqual', isLooselyDeepEqual, true, 'loosely deep-equal'),
  notDeepEqual: comparison('notDeepEqual', isLooselyDeepEqual, false, 'not deep-equal'),
  strict: strictAssert,
});
