import { parse } from 'es-module-lexer/minimal/js';
import { transform } from 'sucrase';
import { findNonErasable } from './non-erasable';

export interface SyntaxFault {
  path: string;
  message: string;
  line: number;
  column: number;
}

export interface ImportSite {
  /** "static" includes `export … from`, and "meta" is `import.meta`. */
  kind: 'static' | 'dynamic' | 'meta';
  /** Missing if it is computed. */
  specifier: string | undefined;
  /** Of the specifier: inside its quotes if static, around the whole argument if dynamic. */
  specifierStart: number;
  specifierEnd: number;
  start: number;
  end: number;
}

export interface ExportSite {
  name: string;
  local: string | undefined;
  nameStart: number;
}

export interface ParsedModule {
  /** JavaScript in which every line is where it was in the source. */
  code: string;
  imports: ImportSite[];
  exports: ExportSite[];
}

export const isScript = (path: string): boolean => /\.(m?ts|[cm]?js)$/.test(path);
export const isTypeScript = (path: string): boolean => /\.m?ts$/.test(path);

/** Strips a file's types, as Node 24 would, and finds its imports and exports. */
export function parseModule(path: string, source: string): ParsedModule | { fault: SyntaxFault } {
  let code = source.replace(/^\uFEFF/, '').replace(/^#!/, '//');
  try {
    if (isTypeScript(path)) code = stripTypes(code);
    const fault = findNonErasable(path, source, code);
    return fault ? { fault } : { code, ...findSites(code) };
  } catch (error) {
    if (hasLocation(error)) return { fault: describeFault(path, error) };
  }
  // The lexer only knows that brackets or quotes are unbalanced. A parser can say where.
  try {
    transform(code, { transforms: [], disableESTransforms: true });
  } catch (error) {
    if (hasLocation(error)) return { fault: describeFault(path, error) };
  }
  return { code, imports: [], exports: [] };
}

const stripTypes = (source: string): string =>
  transform(source, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  }).code;

function findSites(code: string): Omit<ParsedModule, 'code'> {
  const [imports, exports] = parse(code);
  return {
    imports: imports.map(({ d, n, s, e, ss, se }) => ({
      kind: d === -1 ? 'static' : d === -2 ? 'meta' : 'dynamic',
      specifier: n,
      specifierStart: s,
      specifierEnd: e,
      start: ss,
      end: se,
    })),
    exports: exports.map(({ n, ln, s }) => ({ name: n, local: ln, nameStart: s })),
  };
}

type LocatedError = Error & { loc: { line: number; column: number } };
const hasLocation = (error: unknown): error is LocatedError =>
  error instanceof Error && 'loc' in error;

function describeFault(path: string, { message, loc }: LocatedError): SyntaxFault {
  return { path, message: message.replace(/ \(\d+:\d+\)$/, ''), ...loc };
}
