import { isJsonObject, parseMessage, type JsonObject } from '@/lib/trace/message';
import type { ProjectFiles } from './files';

const PACKAGES = {
  '@modelcontextprotocol/client': '^2.6.0',
  '@modelcontextprotocol/server': '^2.6.0',
  zod: '^4.2.0',
};

const LOADER_PATH = 'older-node.mjs';
const LOADER = `// Lets a Node that cannot run TypeScript by itself run this project. A newer one skips it all.
import { ChildProcess } from 'node:child_process';

if (!process.features.typescript) {
  await import('tsx');
  // Children need this file too, even those that are started with a bare environment.
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    const isNodeOptions = (pair) => pair.startsWith('NODE_OPTIONS=');
    const given = options.envPairs.find(isNodeOptions) ?? 'NODE_OPTIONS=';
    options.envPairs = options.envPairs.filter((pair) => !isNodeOptions(pair));
    options.envPairs.push(\`\${given} --import=\${import.meta.url}\`);
    return spawn.call(this, options);
  };
}
`;

const readme = (entry: string, needsPackages: boolean) => `# A project from Stdio Lab

On Node 22.18 or later, which runs TypeScript by itself:

    ${needsPackages ? 'npm install\n    ' : ''}node ${entry}

On any Node from 20.19:

    npm install
    npm start

Here, reads arrive as the operating system delivers them. To choose a read condition and see the
bytes again, give this zip to "Import files" in the playground, or this folder to \`stdio-lab run\`.
`;

function manifestOf(files: ProjectFiles): JsonObject {
  const parsed = parseMessage(files['package.json'] ?? '');
  return 'json' in parsed && isJsonObject(parsed.json) ? parsed.json : {};
}

/** Adds what a project needs to run under plain Node. */
export function addScaffold(files: ProjectFiles, entry: string): ProjectFiles {
  const sources = Object.values(files);
  const dependencies = Object.entries(PACKAGES).filter(([name]) =>
    sources.some((text) => new RegExp(`['"]${name}['"/]`).test(text)),
  );
  const added = { 'README.md': readme(entry, dependencies.length > 0), [LOADER_PATH]: LOADER };
  const own = manifestOf(files);
  const manifest = {
    private: true,
    type: 'module',
    engines: { node: '>=20.19' },
    ...own,
    scripts: { start: `node --import ./${LOADER_PATH} ${entry}`, ...Object(own.scripts) },
    dependencies: { ...Object.fromEntries(dependencies), ...Object(own.dependencies) },
    devDependencies: { tsx: '^4.20.0', ...Object(own.devDependencies) },
    stdioLab: {
      version: 1,
      added: ['package.json', ...Object.keys(added)].filter((path) => !Object.hasOwn(files, path)),
    },
  };
  return { ...added, ...files, 'package.json': `${JSON.stringify(manifest, null, 2)}\n` };
}

/** Takes out again whatever `addScaffold` added. */
export function removeScaffold(files: ProjectFiles): ProjectFiles {
  const { added } = Object(manifestOf(files).stdioLab);
  if (!Array.isArray(added)) return files;
  return Object.fromEntries(Object.entries(files).filter(([path]) => !added.includes(path)));
}
