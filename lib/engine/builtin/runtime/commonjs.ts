import { MODULE_HANDLE } from '../../compile/compiled-module';
import { path as paths } from '../modules/path';
import { fileURLToPath, pathToFileURL } from '../modules/url';
import { unsupported } from './errors';
import { evaluateWrapped } from './evaluate';
import { isFileSpecifier, loadPackage } from './resolve';
import { self } from './self';

interface CommonJsModule {
  exports: unknown;
}

/** The ES module loader fills this in. It imports this file, so this file cannot import it. */
export const esm = {} as {
  import(specifier: unknown, importerUrl: string, options?: ImportCallOptions): Promise<unknown>;
};

const cache = new Map<string, CommonJsModule>();
let main: CommonJsModule | undefined;

export const readJson = (path: string): unknown =>
  JSON.parse(new TextDecoder().decode(self.image.files.get(path) ?? undefined));

export function loadCommonJs(path: string, isMain = false): unknown {
  const cached = cache.get(path);
  if (cached) return cached.exports;
  const module: CommonJsModule = { exports: path.endsWith('.json') ? readJson(path) : {} };
  cache.set(path, module);
  if (isMain) main = module;
  if (path.endsWith('.json')) return module.exports;

  const compiled = self.image.modules.get(path);
  if (compiled?.kind !== 'commonjs') throw unsupported('require() of an ES module');
  const url = pathToFileURL(path).href;
  const handle = { import: (specifier: unknown) => esm.import(specifier, url) };
  const before = `(function (exports, require, module, __filename, __dirname, ${MODULE_HANDLE}) {`;
  const run = evaluateWrapped<(...args: unknown[]) => void>(url, before, compiled.body, '})');
  const { exports } = module;
  run.call(exports, exports, createRequire(url), module, path, paths.dirname(path), handle);
  return module.exports;
}

export function createRequire(from: string | URL) {
  const importer = String(from).startsWith('file:') ? fileURLToPath(from) : String(from);
  const require = (specifier: string) =>
    isFileSpecifier(specifier)
      ? loadCommonJs(findFile(paths.resolve(paths.dirname(importer), specifier)))
      : loadPackage(specifier, importer);
  return Object.assign(require, { main });
}

/** Finds a file as `require` and the `node` command do. */
export function findFile(path: string): string {
  const candidates = ['', '.js', '.json', '/index.js'].map((suffix) => path + suffix);
  const found = candidates.find((candidate) => self.image.files.get(candidate));
  if (found) return found;
  throw Object.assign(new Error(`Cannot find module '${path}'`), { code: 'MODULE_NOT_FOUND' });
}
