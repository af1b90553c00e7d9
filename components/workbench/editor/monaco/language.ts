import { typescriptDefaults } from 'monaco-editor/languages/features/typescript/register';

// Monaco's own enums stop short of these values.
const MODULE_ESNEXT = 99;
const TARGET_ESNEXT = 99;
const RESOLUTION_BUNDLER = 100 as number;
const DETECT_EVERY_FILE_AS_MODULE = 3;
const UNTYPED_JAVASCRIPT_IMPORT = 7016;

/** The dialect that Node itself runs: types that can be erased, and imports that end in .ts. */
export function configureTypeScript(): void {
  typescriptDefaults.setCompilerOptions({
    target: TARGET_ESNEXT,
    module: MODULE_ESNEXT,
    moduleResolution: RESOLUTION_BUNDLER,
    moduleDetection: DETECT_EVERY_FILE_AS_MODULE,
    lib: ['lib.esnext.d.ts'],
    strict: true,
    // A missing annotation does not stop a program, and would only distract from the lesson.
    noImplicitAny: false,
    useUnknownInCatchVariables: false,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    allowImportingTsExtensions: true,
    allowNonTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  });
  typescriptDefaults.setDiagnosticsOptions({
    diagnosticCodesToIgnore: [UNTYPED_JAVASCRIPT_IMPORT],
    noSuggestionDiagnostics: true,
    onlyVisible: true,
  });
  typescriptDefaults.setEagerModelSync(true);
}

/** The worker is told of every file when it starts, but of a later one only once that is opened. */
export function restartTypeScript(): void {
  typescriptDefaults.setCompilerOptions(typescriptDefaults.getCompilerOptions());
}
