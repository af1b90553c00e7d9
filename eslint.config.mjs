import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (files, regex, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['.next', 'out', 'dist', 'public/runtime', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['app/**', 'components/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['e2e/**', '**/*.test.ts'],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  // A starter names what the learner is about to use.
  { files: ['content/**/starter/**'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  {
    // A bundler swaps these globals for its own, which a program's text cannot take along.
    files: ['content/**/checks.ts', 'content/**/checks/**', 'lib/grade/peers/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate', 'global'] },
  },
  forbidImports(['components/**'], '^(@/|(\\.\\./)+)app/', 'Imports go app → components → lib.'),
  forbidImports(
    ['lib/**'],
    '^((@/|(\\.\\./)+)(app|components)/|(react|react-dom|next)($|/))',
    'lib knows nothing of React or the pages.',
  ),
  forbidImports(
    ['lib/trace/**'],
    '^(@/(?!lib/trace/)|\\.\\./|(react|react-dom|next)($|/))',
    'Everything may use lib/trace, so it uses no other part of the project.',
  ),
);
