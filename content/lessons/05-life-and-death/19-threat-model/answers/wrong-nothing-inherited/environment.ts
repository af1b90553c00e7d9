/** The whole environment for a server whose entry has this `env`. */
export function environmentFor(
  declared: Record<string, string> = {},
): NodeJS.ProcessEnv {
  const env: NodeJS.ProcessEnv = {};
  for (const [name, value] of Object.entries(declared)) {
    env[name] = expand(value);
  }
  return env;
}

function expand(text: string): string {
  // With a function, a "$&" inside a secret is not read as a pattern.
  return text.replace(/\$\{(\w+)\}/g, (_reference, name: string) => {
    const value = process.env[name];
    if (value === undefined) throw new Error(`${name} is not set`);
    return value;
  });
}
