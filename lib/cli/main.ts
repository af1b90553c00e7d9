#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import manifest from '@/package.json';
import { EXIT, UsageError } from './exit';
import { wholeNumber } from './options';

const program = new Command('stdio-lab')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride();

program
  .command('serve', { isDefault: true })
  .description('serve the course (the default command)')
  .addOption(
    new Option('--port <number>', 'the port to listen on, or 0 for any free one')
      .env('PORT')
      .default(3000)
      .argParser(wholeNumber(0, 65_535)),
  )
  .option('--host <address>', 'the address to listen on; 0.0.0.0 lets others join', '127.0.0.1')
  .action(async (options) => (await import('./serve/serve')).serve(options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(`stdio-lab: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  const wasHelp = error instanceof CommanderError && error.exitCode === 0;
  process.exitCode = wasHelp ? EXIT.clean : EXIT.misuse;
}
