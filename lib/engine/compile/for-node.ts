import type { ProjectFiles } from '@/lib/project/files';
import { COMPILED_SUFFIX } from '../node/layout';
import { applyEdits, type Edit } from './edit';
import { isScript, isTypeScript, parseModule } from './parse-module';
import type { ParsedModule, SyntaxFault } from './parse-module';

const RESTORE_IMPORT_META = `for (const key of ['url', 'filename']) import.meta[key] &&= import.meta[key].slice(0, -${COMPILED_SUFFIX.length});`;
const MAP_SPECIFIER = `((name) => String(name).replace(/\\.m?ts$/, '$&${COMPILED_SUFFIX}'))(`;
const RESTORE_LINK_ERROR = `.catch((error) => { if (error instanceof SyntaxError) error.message = error.message.replaceAll('ts${COMPILED_SUFFIX}', 'ts'); throw error; })`;

/**
 * Lets a Node that cannot strip types run the project: beside each `server.ts` goes a
 * `server.ts.mjs`, and imports are pointed at those.
 */
export function compileForNode(files: ProjectFiles): ProjectFiles {
  const modules = new Map(
    Object.entries(files)
      .filter(([path]) => isScript(path))
      .map(([path, source]) => [path, parseModule(path, source)]),
  );
  const paths = new Map([...modules.keys()].map((path) => [projectUrl(path), path]));
  const resolve = (specifier: string, from: string) =>
    (specifier.startsWith('.') && paths.get(new URL(specifier, projectUrl(from)).href)) || '';

  /** A module cannot load if anything that it imports cannot. */
  function findFault(path: string, seen: Set<string>): SyntaxFault | undefined {
    const module = modules.get(path);
    if (!module || seen.has(path)) return undefined;
    // Node reports faults in JavaScript itself.
    if ('fault' in module) return isTypeScript(path) ? module.fault : undefined;
    seen.add(path);
    for (const { kind, specifier = '' } of module.imports) {
      if (kind !== 'static') continue;
      const fault = findFault(resolve(specifier, path), seen);
      if (fault) return fault;
    }
  }

  const compiled = { ...files };
  for (const [path, module] of modules) {
    const fault = findFault(path, new Set());
    const needsSuffix = (specifier: string) => isTypeScript(resolve(specifier, path));
    const target = isTypeScript(path) ? path + COMPILED_SUFFIX : path;
    if (fault) compiled[target] = throwFault(fault, path);
    else if ('code' in module) compiled[target] = redirectImports(module, path, needsSuffix);
  }
  return compiled;
}

const projectUrl = (path: string) => `file:///${path.split('/').map(encodeURIComponent).join('/')}`;

function redirectImports(
  { code, imports }: ParsedModule,
  path: string,
  needsSuffix: (specifier: string) => boolean,
): string {
  const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
  const edits = imports.flatMap(({ kind, specifier, specifierStart, specifierEnd, end }) => {
    if (kind === 'meta' || (specifier !== undefined && !needsSuffix(specifier))) return [];
    if (kind === 'static') return [insert(specifierEnd, COMPILED_SUFFIX)];
    return [
      insert(specifierStart, MAP_SPECIFIER),
      insert(specifierEnd, ')'),
      insert(end, RESTORE_LINK_ERROR),
    ];
  });
  if (isTypeScript(path) && imports.some(({ kind }) => kind === 'meta')) {
    edits.unshift(insert(0, RESTORE_IMPORT_META));
  }
  return applyEdits(code, edits);
}

function throwFault({ path, message, line, column }: SyntaxFault, importer: string): string {
  const relative = './' + '../'.repeat(importer.split('/').length - 1) + path;
  return [
    `const url = new URL(${JSON.stringify(relative)}, import.meta.url);`,
    `const error = new SyntaxError(${JSON.stringify(message)});`,
    `error.stack = \`\${error}\\n    at \${url}:${line}:${column}\`;`,
    `throw error;`,
  ].join('\n');
}
