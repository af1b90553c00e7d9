import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { listLessonFolders, readProject, type ProjectFolder } from '@/lib/course/project-folder';
import { SDK_ASSET, WORKSPACE_ASSET } from '@/lib/engine/node/layout';

const checksOf = ({ path }: ProjectFolder) => join(path, 'checks.ts');
const lessons = listLessonFolders().filter((folder) => existsSync(checksOf(folder)));

function lessonModule(folder: ProjectFolder): string {
  return `export { default as checks } from ${JSON.stringify(checksOf(folder))};
    export const { starter, supplied } = ${JSON.stringify(readProject(folder))};`;
}

function indexModule(): string {
  const entries = lessons.map(({ slug }) => `['${slug}', () => import('built-lessons/${slug}')]`);
  return `export default new Map([${entries.join()}]);`;
}

/** Supplies the module that lib/cli/built-lessons.d.ts describes. */
const builtLessons: Plugin = {
  name: 'built-lessons',
  setup(bundler) {
    const namespace = 'built-lessons';
    bundler.onResolve({ filter: /^built-lessons/ }, ({ path }) => ({ path, namespace }));
    bundler.onLoad({ filter: /./, namespace }, ({ path }) => {
      const folder = lessons.find(({ slug }) => path === `${namespace}/${slug}`);
      return { contents: folder ? lessonModule(folder) : indexModule(), resolveDir: '.' };
    });
  },
};

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { cli: 'lib/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  define: {
    'process.env.NEXT_PUBLIC_BASE_PATH': JSON.stringify(process.env.NEXT_PUBLIC_BASE_PATH ?? ''),
  },
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  plugins: [builtLessons],
  logLevel: 'warning',
});

for (const asset of [WORKSPACE_ASSET, SDK_ASSET]) {
  cpSync(join('public/runtime', asset), join('dist/runtime', asset));
}
