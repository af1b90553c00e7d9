import declarations from 'editor:declarations';
import { create, initialize } from 'monaco-editor/languages/features/typescript/ts.worker';

// The declarations are built into the worker, so that the page never parses or copies them.
const extraLibs = Object.fromEntries(
  Object.entries(declarations).map(([path, content]) => [
    `file:///${path}`,
    { content, version: 1 },
  ]),
);

self.onmessage = () => initialize((context, data) => create(context, { ...data, extraLibs }));
