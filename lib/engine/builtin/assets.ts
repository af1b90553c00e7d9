export const KERNEL_ASSET = 'builtin-kernel.js';
export const PROCESS_ASSET = 'builtin-process.js';
export const SDK_ASSET = 'builtin-sdk.js';
