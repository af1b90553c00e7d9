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
