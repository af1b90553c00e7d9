import { parse, type Export, type Import } from 'es-module-lexer';
import { transform } from 'sucrase';

export interface SyntaxFault {
  path: string;
  message: string;
  line: number;
  column: number;
}

export interface ParsedModule {
  /** JavaScript in which every line is where it was in the source. */
  code: string;
  imports: readonly Import[];
  exports: readonly Export[];
  hasModuleSyntax: boolean;
}

export const isScript = (path: string): boolean => /\.(m?ts|[cm]?js)$/.test(path);
export const isTypeScript = (path: string): boolean => /\.m?ts$/.test(path);

/** Strips a file's types, as Node 24 would, and finds its imports and exports. */
export function parseModule(path: string, source: string): ParsedModule | { fault: SyntaxFault } {
  let code = source.replace(/^\uFEFF/, '').replace(/^#!/, '//');
  try {
    if (isTypeScript(path)) code = stripTypes(code);
    const [imports, exports, , hasModuleSyntax] = parse(code);
    return { code, imports, exports, hasModuleSyntax };
  } catch (error) {
    // JavaScript that the lexer refuses is left for the runtime, whose message is better.
    if (!hasLocation(error)) return { code, imports: [], exports: [], hasModuleSyntax: true };
    const message = error.message.replace(/ \(\d+:\d+\)$/, '');
    return { fault: { path, message, line: error.loc.line, column: error.loc.column } };
  }
}

const stripTypes = (source: string): string =>
  transform(source, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  }).code;

const hasLocation = (error: unknown): error is Error & { loc: { line: number; column: number } } =>
  error instanceof Error && 'loc' in error;
