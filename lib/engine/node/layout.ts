/** Added to the name of a TypeScript file to name its compiled twin. */
export const COMPILED_SUFFIX = '.mjs';

/** The script that installs the tap and then runs a learner's file. It sits in the workspace. */
export const LAUNCHER_FILE = 'launcher.cjs';

/** Files that a workspace holds for every run, as JSON assets that map a path to its text. */
export const WORKSPACE_ASSET = 'node-workspace.json';
export const SDK_ASSET = 'node-sdk.json';
