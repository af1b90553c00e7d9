import type { ErrorCause, Finding } from './check';

/** Ends a check early. With a reason, the answer could not be judged; without, it is wrong. */
export class Verdict extends Error {
  override name = 'Verdict';
  readonly finding: Finding;
  readonly reason: ErrorCause | undefined;

  constructor(finding: Finding, reason?: ErrorCause) {
    super(finding.summary);
    this.finding = finding;
    this.reason = reason;
  }
}
