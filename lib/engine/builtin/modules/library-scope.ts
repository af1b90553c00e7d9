// The build puts these in place of the globals inside the buffer, events and path packages, so that
// their errors carry Node's codes and their warnings go where Node's go.
import { restoreNames } from '../runtime/restore-names';

const Base = globalThis;

export class TypeError extends Base.TypeError {
  code = this.message.startsWith('Unknown encoding')
    ? 'ERR_UNKNOWN_ENCODING'
    : 'ERR_INVALID_ARG_TYPE';
}

export class RangeError extends Base.RangeError {
  code = 'ERR_OUT_OF_RANGE';
}

restoreNames({ TypeError, RangeError });

export const console = { warn: (warning: Error) => Base.process.emitWarning(warning) };
