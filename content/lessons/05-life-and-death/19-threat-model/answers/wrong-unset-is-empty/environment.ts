/** What programs on Linux and macOS need in order to run. */
const INHERITED = ['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER'];

/** The whole environment for a server whose entry has this `env`. */
export function environmentFor(
  declared: Record<string, string> = {},
): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const name of INHERITED) {
    if (process.env[name] !== undefined) env[name] = process.env[name];
  }
  for (const [name, value] of Object.entries(declared)) {
    env[name] = expand(value);
  }
  return env;
}

function expand(text: string): string {
  // With a function, a "$&" inside a secret is not read as a pattern.
  return text.replace(/\$\{(\w+)\}/g, (_reference, name: string) => {
    return process.env[name] ?? '';
  });
}
