import { DEFAULT_BINDING, MODULE_HANDLE } from './compiled-module';
import type { Binding, CompiledModule, EsModule, ModuleRequest } from './compiled-module';
import { applyEdits, type Edit } from './edit';
import { isTypeScript, parseModule } from './parse-module';
import type { ExportSite, ImportSite, ParsedModule } from './parse-module';

const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;

/**
 * Turns a file into parts that the built-in engine links itself. A worker's own ES modules would
 * need a URL for each file before it exists, which rules out import cycles.
 */
export function compileForBuiltin(path: string, source: string): CompiledModule {
  const parsed = parseModule(path, source);
  if ('fault' in parsed) return { kind: 'fault', fault: parsed.fault };
  const { code, imports, exports } = parsed;

  const edits = imports.map(({ kind, start, end }): Edit => {
    if (kind === 'static') return { start, end, text: ';' };
    if (kind === 'meta') return { start, end, text: `${MODULE_HANDLE}.meta` };
    return { start, end: start + 'import'.length, text: `${MODULE_HANDLE}.import` };
  });
  if (isCommonJs(path, parsed)) return { kind: 'commonjs', body: applyEdits(code, edits) };

  const statements = imports.filter(({ kind }) => kind === 'static');
  const isInStatement = (at: number) =>
    statements.some(({ start, end }) => start <= at && at < end);
  const ownExports = exports.filter(({ nameStart }) => !isInStatement(nameStart));
  const locals = Object.fromEntries(
    ownExports.map(({ name, local }) => [name, local ?? DEFAULT_BINDING]),
  );
  const ownEdits = exportEdits(code, ownExports, locals).filter(
    ({ start }) => !isInStatement(start),
  );
  return {
    kind: 'module',
    body: applyEdits(code, [...edits, ...ownEdits]),
    requests: statements.map((statement) => describeRequest(code, statement)),
    locals,
  };
}

function isCommonJs(path: string, { code, imports, exports }: ParsedModule): boolean {
  if (path.endsWith('.cjs')) return true;
  const hasModuleSyntax = exports.length > 0 || imports.some(({ kind }) => kind !== 'dynamic');
  if (path.endsWith('.mjs') || isTypeScript(path) || hasModuleSyntax) return false;
  return (
    /\b(require|exports|__dirname|__filename)\b/.test(code) || !/\b(await|export)\b/.test(code)
  );
}

function describeRequest(code: string, site: ImportSite): ModuleRequest {
  const head = code.slice(site.start, site.specifierStart - 1).replace(COMMENTS, '');
  const [, keyword, clause = ''] = /^(import|export)([^]*)from\s*$/.exec(head) ?? [];
  const reexportsAll = clause.trim() === '*';
  const bindings = reexportsAll ? [] : parseBindings(clause);
  return {
    specifier: site.specifier ?? '',
    line: code.slice(0, site.start).split('\n').length,
    asJson: /type\W+json/.test(code.slice(site.specifierEnd, site.end)),
    imports: keyword === 'import' ? bindings : [],
    reexports: keyword === 'export' ? bindings : [],
    reexportsAll,
  };
}

/** Reads `a, * as b` or `a, { b, c as d }`. */
function parseBindings(clause: string): Binding[] {
  const [outside = '', inside = ''] = clause.split(/[{}]/);
  const items = (list: string) => list.split(',').flatMap((item) => item.trim() || []);
  const unquote = (name: string) => name.replace(/^['"]|['"]$/g, '');
  return [
    ...items(outside).map((item) =>
      item.startsWith('*')
        ? { name: item.replace(/^\*\s*as\s+/, ''), imported: null }
        : { name: item, imported: 'default' },
    ),
    ...items(inside).map((item) => {
      const [imported = '', name = imported] = item.split(/\s+as\s+/).map(unquote);
      return { name, imported };
    }),
  ];
}

/** Removes the `export` syntax around declarations and lists. The lexer reports only the names. */
function exportEdits(code: string, exports: ExportSite[], locals: EsModule['locals']): Edit[] {
  const syntax =
    /(?<![\w$.])export(?:\s*\{[^{}]*\}|\s+default\b|(?=\s+(?:async|class|const|function|let|var)\b))/g;
  const candidates = [...code.matchAll(syntax)];
  return candidates.flatMap(({ index: start, 0: matched }, position) => {
    const limit = candidates[position + 1]?.index ?? Infinity;
    const hasName = exports.some(({ nameStart }) => start < nameStart && nameStart < limit);
    // Anything else is text in a string or a comment.
    if (!hasName && !/^export\s*\{\s*\}/.test(matched)) return [];
    const isExpression = matched.endsWith('default') && locals.default === DEFAULT_BINDING;
    const text = isExpression ? `const ${DEFAULT_BINDING} =` : ';'.padEnd('export'.length);
    return [{ start, end: start + matched.length, text }];
  });
}
