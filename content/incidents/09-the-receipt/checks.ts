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
      const printer = program({ data: receipt }, (peer, receipt) => {
        const { process } = peer;
        const finish = (text: string) =>
          process.stdout.write(text, () => process.exit());
        peer.ifKeptAlive(500, () =>
          finish('The printer was left waiting for input'),
        );
        process.stdin.resume().on('end', () => finish(receipt));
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
