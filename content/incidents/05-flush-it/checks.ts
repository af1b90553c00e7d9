import {
  HANG_UP,
  check,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import { answersCalls } from '../common-checks';

export default [
  answersCalls,

  check('answers however the bytes arrive', async ({ play, random }) => {
    const id = random.int(1, 999);
    const run = await play({
      host: scriptedHost([
        { send: toolCall(id, 'get_price', { item: 'café crème' }) },
        ...HANG_UP,
      ]),
      reads: { kind: 'bytes', only: 'stdin' },
    });
    run.expectReply(id, { result: toolResult('café crème: 3.40 euros') });
  }),
];
