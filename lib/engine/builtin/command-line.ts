import { NODE_VERSION } from './machine-facts';

export interface CommandLine {
  flags: string[];
  /** The script as it was named, unless the code came with the command. */
  script?: string;
  inline?: { path: string; source: string };
  scriptArgs: string[];
}

/** Splits the arguments of `node`. */
export function parseCommandLine(args: string[], cwd: string): CommandLine {
  const inlineFile = args.includes('--input-type=module') ? '[eval].mjs' : '[eval].js';
  const inline = (source: string) => ({ path: `${cwd.replace(/\/$/, '')}/${inlineFile}`, source });

  for (const [index, arg] of args.entries()) {
    const flags = args.slice(0, index);
    const [code = '', ...rest] = args.slice(index + 1);
    if (!arg.startsWith('-')) return { flags, script: arg, scriptArgs: args.slice(index + 1) };
    if (arg === '-e' || arg === '--eval') return { flags, inline: inline(code), scriptArgs: rest };
    if (arg === '-p' || arg === '--print') {
      return {
        flags,
        inline: inline(`console.log(eval(${JSON.stringify(code)}))`),
        scriptArgs: rest,
      };
    }
    if (arg === '-v' || arg === '--version') {
      return { flags, inline: inline(`console.log('v${NODE_VERSION}')`), scriptArgs: [] };
    }
  }
  return { flags: args, scriptArgs: [] };
}
