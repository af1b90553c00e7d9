/** What programs on Linux and macOS need in order to run. */
const INHERITED = ['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER'];

/** The whole environment for a server whose entry has this `env`. */
export function environmentFor(
  declared: Record<string, string> = {},
): NodeJS.ProcessEnv {
  const lookUp = (name: string) => {
    if (name in process.env) return process.env[name];
    throw new ReferenceError(`Set ${name} and try again`);
  };
  const fill = (value: string) =>
    value
      .split(/\$\{([^}]+)\}/)
      .map((part, index) => (index % 2 ? lookUp(part) : part))
      .join('');
  return Object.fromEntries([
    ...INHERITED.map((name) => [name, process.env[name]]),
    ...Object.entries(declared).map(([name, value]) => [name, fill(value)]),
  ]);
}
