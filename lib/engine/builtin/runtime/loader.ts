import { DEFAULT_BINDING, type EsModule, type ModuleRequest } from '../../compile/compiled-module';
import { path as paths } from '../modules/path';
import { fileURLToPath, pathToFileURL } from '../modules/url';
import { esm, loadCommonJs, readJson } from './commonjs';
import { nodeError, noteUnsupported } from './errors';
import { syntaxErrorAt } from './evaluate';
import { refreshModules } from './fresh-modules';
import { moduleFactory } from './module-factory';
import { evaluateModule, findExport, namespaceOf, syntheticModule } from './module-record';
import type { Getter, ModuleRecord } from './module-record';
import { isFileSpecifier, isSdkModule, loadPackage, resolveFile } from './resolve';
import { self } from './self';
import { IMPORTS_TAG } from './stack-traces';

const registry = new Map<string, ModuleRecord>();
let mainUrl: string | undefined;

export function runMainModule(path: string): Promise<unknown> {
  mainUrl = pathToFileURL(path).href;
  return linkAndRun(() => loadFile(mainUrl as string, false));
}

esm.import = async (specifier: unknown, importerUrl: string, options?: ImportCallOptions) => {
  // Node reads the file first, so other callbacks get their turn.
  await refreshModules();
  const request = { specifier: String(specifier), asJson: options?.with?.type === 'json' };
  return namespaceOf(await linkAndRun(() => load(request, importerUrl)));
};

async function linkAndRun(loadRoot: () => ModuleRecord): Promise<ModuleRecord> {
  const known = new Set(registry.keys());
  let root: ModuleRecord;
  try {
    root = loadRoot();
    link(root);
  } catch (error) {
    for (const url of registry.keys()) if (!known.has(url)) registry.delete(url);
    throw error;
  }
  // Each new module's generator takes this long to come to rest at its `yield`.
  for (let tick = 0; tick < 3; tick += 1) await undefined;
  await evaluateModule(root);
  return root;
}

function load(request: Pick<ModuleRequest, 'specifier' | 'asJson'>, importerUrl: string) {
  const { specifier, asJson } = request;
  if (isFileSpecifier(specifier)) return loadFile(resolveFile(specifier, importerUrl), asJson);
  const exports = loadPackage(specifier, fileURLToPath(importerUrl));
  const url = packageUrl(specifier);
  if (!registry.has(url)) registry.set(url, packageModule(url, exports));
  return registry.get(url) as ModuleRecord;
}

const packageUrl = (specifier: string) =>
  isSdkModule(specifier) ? specifier : specifier.replace(/^(node:)?/, 'node:');

function packageModule(url: string, exports: Record<string, unknown>): ModuleRecord {
  const module = syntheticModule(url, exports);
  if (!isSdkModule(url)) module.exports.set('default', () => exports);
  return module;
}

function loadFile(url: string, asJson: boolean): ModuleRecord {
  const path = fileURLToPath(url);
  if (path.endsWith('.json') && !asJson) {
    const message = `Module "${url}" needs an import attribute of "type: json"`;
    throw nodeError(TypeError, 'ERR_IMPORT_ATTRIBUTE_MISSING', message);
  }
  const known = registry.get(url);
  if (known) return known;

  const module = syntheticModule(url, asJson ? { default: readJson(path) } : {});
  registry.set(url, module);
  if (asJson) return module;

  const compiled = self.image.modules.get(path);
  if (!compiled) {
    const message = `Unknown file extension "${paths.extname(path)}" for ${path}`;
    throw nodeError(TypeError, 'ERR_UNKNOWN_FILE_EXTENSION', message);
  }
  if (compiled.kind === 'fault') {
    const { message, line, column } = compiled.fault;
    throw syntaxErrorAt(message, url, line, column);
  }
  if (compiled.kind === 'commonjs') {
    module.run = () => void loadCommonJs(path);
    module.lateExports = () => Object(loadCommonJs(path));
    module.exports.set('default', () => loadCommonJs(path));
    return module;
  }
  instantiate(module, compiled);
  module.dependencies = compiled.requests.map((request) => ({
    request,
    module: load(request, url),
  }));
  return module;
}

function instantiate(module: ModuleRecord, compiled: EsModule): void {
  const { url } = module;
  const { locals } = compiled;
  const create = moduleFactory(url, compiled);

  let finished = false;
  const filename = fileURLToPath(url);
  module.imports = Object.create(null, { [Symbol.toStringTag]: { value: IMPORTS_TAG } });
  const generator = create.call(module.imports)({
    define: (entries: [string, Getter][]) => (module.exports = new Map(entries)),
    finish() {
      finished = true;
      if (locals.default === DEFAULT_BINDING) nameAnonymous(module.exports.get('default')?.());
    },
    import: (specifier: unknown, options?: ImportCallOptions) =>
      esm.import(specifier, url, options),
    meta: {
      dirname: paths.dirname(filename),
      filename,
      main: url === mainUrl,
      resolve: (name: string) =>
        isFileSpecifier(name) ? new URL(name, url).href : packageUrl(name),
      url,
    },
  });
  void generator.next();
  module.run = () => {
    const completion = generator.next();
    return finished ? undefined : completion;
  };
}

function nameAnonymous(value: unknown): void {
  if (typeof value !== 'function' || value.name !== DEFAULT_BINDING) return;
  Object.defineProperty(value, 'name', { value: 'default' });
}

function link(module: ModuleRecord): void {
  if (module.isLinked) return;
  module.isLinked = true;
  for (const { request, module: source } of module.dependencies) {
    link(source);
    const find = (imported: string | null) => {
      const getter = findExport(source, imported);
      if (getter) return getter;
      if (source.url.startsWith('node:')) noteUnsupported(`"${imported}" from ${source.url}`);
      const message = `The requested module '${request.specifier}' does not provide an export named '${imported}'`;
      throw syntaxErrorAt(message, module.url, request.line, 1);
    };
    for (const { imported } of request.reexports) find(imported);
    for (const { name, imported } of request.imports) {
      Object.defineProperty(module.imports, name, { get: find(imported), set: refuseAssignment });
    }
  }
}

function refuseAssignment(): never {
  throw new TypeError('Assignment to constant variable.');
}
