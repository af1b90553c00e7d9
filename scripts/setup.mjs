// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Stdio Lab needs Node 20.19 or later, and this is Node ${process.versions.node}.`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
process.env.NEXT_TELEMETRY_DISABLED = '1';

/** Runs a program, and ends this script too if that fails. */
function run(command, args, options) {
  const { status } = spawnSync(command, args, options);
  if (status !== 0) process.exit(status ?? 1);
}

export const node = (...args) => run(process.execPath, args, { stdio: 'inherit' });
export const tsx = (...args) => node('--import', 'tsx', ...args);

// Setting up reports on stderr. stdout is for the result, such as that of `npm pack --json`.
const TO_STDERR = ['ignore', 2, 2];

export function buildIfStale() {
  run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--if-stale'], {
    stdio: TO_STDERR,
  });
}

const packagesIn = (lockFile) => JSON.parse(readFileSync(lockFile, 'utf8')).packages;

/** npm keeps its own record of what it put in node_modules, and writes it last. */
function isInstalled() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => !path || wanted.optional || installed[path]?.version === wanted.version,
  );
}

export function install() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // Settings of an outer npm command are inherited, so those that matter are spelled out.
  const flags = '--include=dev --global=false --dry-run=false --no-save --no-audit --no-fund';
  // The shell is for Windows, where npm is a .cmd file.
  run(`npm install ${flags} --ignore-scripts`, [], { shell: true, stdio: TO_STDERR });
}
