// npm runs this before it packs the project or installs it from git, when it must be built. It also
// runs it after installing a clone's own dependencies, when nobody wants to wait for a build.
import { realpathSync } from 'node:fs';
import { buildIfStale, install } from './setup.mjs';

const {
  npm_command: command,
  npm_config_global: global,
  npm_config_local_prefix: project,
} = process.env;
const isOwnInstall =
  !['pack', 'publish', 'link', 'run', 'run-script'].includes(command) &&
  global !== 'true' &&
  realpathSync(project ?? '.') === realpathSync('.');

if (!isOwnInstall) {
  install();
  buildIfStale();
}
