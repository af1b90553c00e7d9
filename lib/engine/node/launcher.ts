// Built into launcher.cjs, and run as: node launcher.cjs <context> <script> [arguments…]
import Module from 'node:module';
import { resolve } from 'node:path';
import { existsSync } from 'node:fs';
import { installTap } from './install-tap';
import { COMPILED_SUFFIX } from './layout';

const [launcherPath = '', context = '', script = ''] = process.argv.splice(1, 3);
const path = resolve(script);
process.argv.splice(1, 0, path);

installTap(JSON.parse(context), launcherPath);
Module.runMain(existsSync(path + COMPILED_SUFFIX) ? path + COMPILED_SUFFIX : path);
