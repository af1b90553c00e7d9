import { LAUNCHER_FILE, SDK_ASSET, WORKSPACE_ASSET } from '@/lib/engine/node/layout';
import { SDK_MODULES } from '@/lib/engine/sdk';
import { bundle, bundleFiles } from './bundle';

/** What real Node needs beside a project, on this machine or in a WebContainer. */
export async function buildNodeAssets(): Promise<Record<string, string>> {
  const launcher = await bundle({
    entryPoints: ['lib/engine/node/launcher.ts'],
    platform: 'node',
    format: 'cjs',
  });
  return {
    [WORKSPACE_ASSET]: JSON.stringify({ [LAUNCHER_FILE]: launcher }),
    [SDK_ASSET]: JSON.stringify(await buildSdkPackages()),
  };
}

/** A node_modules folder of a dozen files, so that nothing is installed at run time. */
async function buildSdkPackages(): Promise<Record<string, string>> {
  const chunks = await bundleFiles({
    entryPoints: SDK_MODULES.map((name) => ({ in: name, out: `${name}/index` })),
    chunkNames: '.chunks/[hash]',
    outExtension: { '.js': '.mjs' },
    platform: 'node',
    format: 'esm',
    splitting: true,
    // Node prints the line that threw, which must not be a whole minified package.
    minifyWhitespace: true,
    lineLimit: 160,
    // The SDK's cross-spawn is CommonJS.
    banner: {
      js: `import { createRequire as __createRequire } from 'node:module';const require = __createRequire(import.meta.url);`,
    },
  });

  const manifests: Record<string, Record<string, string>> = {};
  for (const specifier of SDK_MODULES) {
    const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    (manifests[name] ??= {})[`.${subpath}`] = `.${subpath}/index.mjs`;
  }
  for (const [name, exports] of Object.entries(manifests)) {
    chunks[`${name}/package.json`] = JSON.stringify({ name, exports });
  }
  return Object.fromEntries(
    Object.entries(chunks).map(([path, text]) => [`node_modules/${path}`, text]),
  );
}
