import { HOME_FOLDER, SIGNALS } from '../machine-facts';
import { restoreNames } from '../runtime/restore-names';
import { AbortError } from '../runtime/errors';
import { createRequire } from '../runtime/commonjs';
import { assert, strictAssert } from './assert';
import * as buffer from './buffer';
import { childProcess } from './child-process';
import { console } from './console';
import { crypto } from './crypto';
import { events } from './events';
import { fs, fsPromises } from './fs';
import { path } from './path';
import { process } from './process';
import { readline, readlinePromises } from './readline';
import { StringDecoder, consumers, stream } from './stream';
import * as timers from './timers';
import { url } from './url';
import { util } from './util';

/** The modules of Node that learner code can import, by their name without "node:". */
export const NODE_MODULES: Record<string, object> = {
  assert,
  'assert/strict': strictAssert,
  buffer: { ...buffer },
  child_process: childProcess,
  console,
  crypto,
  events,
  fs,
  'fs/promises': fsPromises,
  module: { createRequire },
  os: {
    EOL: '\n',
    constants: { signals: SIGNALS },
    homedir: () => process.env.HOME ?? HOME_FOLDER,
    platform: () => process.platform,
    tmpdir: () => '/tmp',
  },
  path,
  'path/posix': path,
  perf_hooks: { performance },
  process,
  readline,
  'readline/promises': readlinePromises,
  stream,
  'stream/consumers': consumers,
  'stream/promises': stream.promises,
  string_decoder: { StringDecoder },
  timers: { ...timers },
  'timers/promises': timers.promises,
  url,
  util,
};

for (const exports of [assert, buffer, childProcess, events, readline, stream, timers, util]) {
  restoreNames(exports);
}
restoreNames({ StringDecoder, AbortError });

/** Node has these, and this engine does not. */
export const OTHER_NODE_MODULES =
  /^(node:(sea|sqlite|test)|(node:)?(async_hooks|cluster|dgram|diagnostics_channel|dns|domain|http[2s]?|inspector|net|punycode|querystring|repl|tls|tty|v8|vm|wasi|worker_threads|zlib|stream\/web|util\/types|path\/win32))(\/.*)?$/;
