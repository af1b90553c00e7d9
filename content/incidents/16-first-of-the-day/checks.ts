import { HOST, check, program } from '@/lib/grade/kit';
import type { Peer } from '@/lib/grade/kit';
import { answersCalls } from '../common-checks';

interface Output {
  openOutput(stream: NodeJS.WriteStream): (record: string) => void;
}

export default [
  answersCalls,

  check('leaves the spreadsheet job as it was', async ({ play, random }) => {
    const row = random.words(2).join(',');
    const run = await play({
      host: program(
        { imports: { ours: './output.ts' }, data: row },
        ({ ours, process }: Peer<{ ours: Output }>, row) =>
          ours.openOutput(process.stdout)(row),
      ),
    });
    run.expect(run.text('stdout', HOST), `\ufeff${row}\r\n`, {
      summary: "The spreadsheet job's bytes have changed.",
      expected: `ef bb bf, then ${row}, then 0d 0a`,
    });
  }),
];
