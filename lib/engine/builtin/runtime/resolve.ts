import { SDK_MODULES } from '../../sdk';
import { NODE_MODULES, OTHER_NODE_MODULES } from '../modules';
import { fileURLToPath } from '../modules/url';
import { nodeError, unsupported } from './errors';
import * as networkLink from './network-link';
import { self } from './self';
import { scope } from './worker-scope';

type Exports = Record<string, unknown>;
let sdkLoaders: Record<string, () => Exports> | undefined;

/** The SDK arrives as one CommonJS bundle that exports a lazy loader for each of its modules. */
export function installSdk(source: string): void {
  const module = { exports: {} };
  const wrapped = `(function (module, require) {${source}\n})\n//# sourceURL=node:internal/sdk`;
  scope.evaluate(wrapped)(module, loadPackage);
  sdkLoaders = module.exports;
}

export async function rehearseSdk(): Promise<void> {
  await (sdkLoaders?.rehearsal?.().rehearse as (() => Promise<void>) | undefined)?.();
}

/** Adds `node:http`, `node:net` and `fetch`. */
export function installNetwork(source: string): void {
  const module = { exports: {} };
  const wrapped = `(function (module, require) {${source}\n})\n//# sourceURL=node:internal/network`;
  const require = (name: string) => (name.startsWith('node:') ? loadPackage(name) : networkLink);
  scope.evaluate(wrapped)(module, require);
  Object.assign(NODE_MODULES, module.exports);
}

export const isSdkModule = (specifier: string): boolean =>
  (SDK_MODULES as readonly string[]).includes(specifier);

/** The exports of anything that is not one of the project's files. */
export function loadPackage(specifier: string, importer?: string): Exports {
  const name = specifier.replace(/^node:/, '');
  if (Object.hasOwn(NODE_MODULES, name)) return NODE_MODULES[name] as Exports;
  const load = isSdkModule(specifier) && sdkLoaders?.[specifier];
  if (load) return load();
  if (OTHER_NODE_MODULES.test(specifier)) throw unsupported(`The module node:${name}`);
  if (name !== specifier) {
    throw nodeError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);
  }
  const text = `The package "${specifier}" is not available on the built-in or WebContainer engine, which have ${SDK_MODULES.join(', ')}. For others, download the project and install them on Node.`;
  self.tap.record({ type: 'notice', text });
  const message = `Cannot find package '${specifier}' imported from ${importer}`;
  throw nodeError(Error, 'ERR_MODULE_NOT_FOUND', message);
}

export const isFileSpecifier = (specifier: string): boolean =>
  /^(\.\.?\/|\/|file:)/.test(specifier);

/** Finds the file behind an import, as a URL. */
export function resolveFile(specifier: string, importerUrl: string): string {
  const { href } = new URL(specifier, importerUrl);
  const path = fileURLToPath(href);
  const entry = self.image.files.get(path);
  if (entry) return href;
  const from = `imported from ${fileURLToPath(importerUrl)}`;
  throw entry === null
    ? nodeError(
        Error,
        'ERR_UNSUPPORTED_DIR_IMPORT',
        `Directory import '${path}' is not supported resolving ES modules ${from}`,
      )
    : nodeError(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find module '${path}' ${from}`);
}
