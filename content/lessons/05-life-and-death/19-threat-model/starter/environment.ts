/** What programs on Linux and macOS need in order to run. */
const INHERITED = ['HOME', 'LOGNAME', 'PATH', 'SHELL', 'TERM', 'USER'];

/** The whole environment for a server whose entry has this `env`. */
export function environmentFor(
  declared: Record<string, string> = {},
): NodeJS.ProcessEnv {
  return { ...declared, ...process.env };
}
