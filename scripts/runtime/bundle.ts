import { join, relative } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

export const ROOT = join(import.meta.dirname, '../..');

/** Bundles in memory, and gives the text of each output file by its path. */
export async function bundleFiles(options: BuildOptions): Promise<Record<string, string>> {
  const outdir = join(ROOT, 'bundle');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    target: 'es2023',
    legalComments: 'none',
    ...options,
    outdir,
    write: false,
  });
  return Object.fromEntries(
    outputFiles.map(({ path, text }) => [relative(outdir, path).replaceAll('\\', '/'), text]),
  );
}

export async function bundle(options: BuildOptions): Promise<string> {
  return Object.values(await bundleFiles(options)).join('');
}
