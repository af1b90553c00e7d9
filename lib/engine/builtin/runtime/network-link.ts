// The network is an asset of its own. Its build leaves this module out, and gets it at run time.
export { nodeError, onAbort, systemError, unsupported } from './errors';
export { unsupportedExports } from './errors';
export { Handle, loop } from './event-loop';
export { kernel } from './kernel-link';
export { PipeReader, PipeWriter } from './pipe-streams';
export { self } from './self';
