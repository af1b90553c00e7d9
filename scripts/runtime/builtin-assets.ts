import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { minify } from 'terser';
import { KERNEL_ASSET, NETWORK_ASSET, PROCESS_ASSET, SDK_ASSET } from '@/lib/engine/builtin/assets';
import { RUNTIME_URL } from '@/lib/engine/builtin/runtime/stack-traces';
import { SDK_MODULES } from '@/lib/engine/sdk';
import { ROOT, bundle } from './bundle';

const MODULES = join(ROOT, 'lib/engine/builtin/modules');

/** What each Node module means inside the engine's own code and the libraries that it uses. */
const STAND_INS: Record<string, string> = {
  'node:buffer': join(MODULES, 'buffer.ts'),
  'node:timers': join(MODULES, 'timers.ts'),
  'process/': join(MODULES, 'stream-process.ts'),
  'node:events': 'events/',
  'node:stream': 'readable-stream',
  'node:string_decoder': 'string_decoder/',
};

const OLDER_PACKAGES = /node_modules.(buffer.index|events.events|path-browserify.index)\.js$/;

const standIns: Plugin = {
  name: 'stand-ins',
  setup(build) {
    build.onLoad({ filter: OLDER_PACKAGES }, async ({ path }) => {
      const scope = JSON.stringify(join(MODULES, 'library-scope.ts'));
      const header = `'use strict'; const { TypeError, RangeError, console } = require(${scope});`;
      return { contents: header + (await readFile(path, 'utf8')) };
    });
    build.onResolve({ filter: /^(node:|process\/$)/ }, ({ path, kind }) => {
      const standIn = STAND_INS[path];
      return standIn ? build.resolve(standIn, { kind, resolveDir: ROOT }) : undefined;
    });
  },
};

const UNUSED_PARTS_OF_SUCRASE =
  /sucrase.dist.esm.(Options|CJSImportProcessor|computeSourceMap|formatTokens|parser.plugins.(flow|jsx.\w+)|transformers.(CJSImport|Flow|JestHoist|JSX|NumericSeparator|Optional\w+|React\w+)Transformer)\.js$/;

/** Sucrase picks its transforms at run time, so a bundler cannot see that we only strip types. */
const onlyTypeStripping: Plugin = {
  name: 'only-type-stripping',
  setup(build) {
    build.onLoad({ filter: UNUSED_PARTS_OF_SUCRASE }, () => ({
      contents: 'exports.validateOptions = () => {};',
    }));
  },
};

const WORKER: BuildOptions = { platform: 'browser', format: 'iife', minify: true };

/** Terser finds about 5% more than esbuild alone, in the two files that every run needs. */
const shrink = async (code: string) => (await minify(code, { ecma: 2020, compress: false })).code!;

/** Has V8 compile everything while the worker is a spare, which halves the time to a reply. */
const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad';

export async function buildBuiltinAssets(): Promise<Record<string, string>> {
  const loaders = SDK_MODULES.map((name) => `'${name}': () => require('${name}')`);
  loaders.push(`rehearsal: () => require('./lib/engine/builtin/sdk-rehearsal')`);
  const [kernel, process, network, sdk] = await Promise.all([
    bundle({
      ...WORKER,
      entryPoints: ['lib/engine/builtin/kernel/main.ts'],
      plugins: [onlyTypeStripping],
    }),
    bundle({
      ...WORKER,
      entryPoints: ['lib/engine/builtin/runtime/main.ts'],
      plugins: [standIns],
      define: { global: 'globalThis' },
    }),
    bundle({
      ...WORKER,
      entryPoints: ['lib/engine/builtin/network/main.ts'],
      format: 'cjs',
      // The process that loads it supplies these.
      external: ['node:*', '*/network-link'],
      keepNames: true,
    }),
    bundle({
      stdin: { contents: `module.exports = { ${loaders} };`, resolveDir: ROOT },
      // The SDK's browser build refuses to do stdio.
      platform: 'node',
      format: 'cjs',
      conditions: ['import'],
      minifyWhitespace: true,
      minifySyntax: true,
    }),
  ]);
  return {
    [KERNEL_ASSET]: await shrink(kernel),
    [PROCESS_ASSET]: `${COMPILE_EAGERLY}\n${await shrink(process)}\n//# sourceURL=${RUNTIME_URL}`,
    [NETWORK_ASSET]: network,
    [SDK_ASSET]: sdk,
  };
}
