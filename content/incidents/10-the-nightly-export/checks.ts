import {
  READ_ONCE_FULL,
  REPORT_FULL_STDOUT,
  check,
  scriptedHost,
  toolCall,
} from '@/lib/grade/kit';

export default [
  check(
    'delivers the whole export to a slow job, and then exits',
    async ({ play, random }) => {
      const row = random.word();
      const rows = 150_000;
      const run = await play({
        files: {
          'ledger.ts': `${REPORT_FULL_STDOUT}
export const readSales = () => '${row}'.repeat(${rows});
export const closeLedger = () => console.error('Ledger closed');`,
        },
        host: scriptedHost([
          { pause: 'stdout' },
          { send: toolCall(1, 'export_sales') },
          { close: 'stdin' },
          ...READ_ONCE_FULL,
        ]),
      });
      // The trace holds all that the server wrote, including what never left it.
      const received = run
        .text('stdout')
        .slice(0, run.pipe('stdout')?.reads.at(-1)?.end ?? 0);
      const isWhole =
        received.includes(row.repeat(rows)) && received.endsWith('\n');
      run.expect(isWhole ? 'All of it' : 'Part of it', 'All of it', {
        summary: 'The job did not get the whole export.',
        jump: { event: 'exit' },
      });
      run.expect(
        run.text('stderr'),
        /Ledger closed/,
        'The server never closed its ledger.',
      );
    },
  ),
];
