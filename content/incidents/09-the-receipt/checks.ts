import {
  check,
  program,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import { answersCalls } from '../common-checks';

export default [
  check(
    'returns the receipt while the host is connected',
    async ({ play, random }) => {
      const id = random.int(1, 999);
      const receipt = random.word();
      // The clock runs in the printer's own process, so a slow start does not count against it.
      const printer = program({ data: receipt }, ({ process }, receipt) => {
        const finish = (text: string) =>
          process.stdout.write(text, () => process.exit());
        const timer = setTimeout(
          finish,
          400,
          'The printer was left waiting for input',
        );
        process.stdin.resume().on('end', () => {
          clearTimeout(timer);
          finish(receipt);
        });
      });
      const run = await play({
        files: { 'printer.ts': printer },
        host: scriptedHost([
          { send: toolCall(id, 'print_receipt', { item: 'tea' }) },
          { awaitReply: id },
        ]),
      });
      run.expectReply(id, { result: toolResult(receipt) });
    },
  ),

  answersCalls,
];
