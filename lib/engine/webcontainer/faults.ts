const MESSAGES = {
  'plain-http':
    'This page came over plain HTTP, and a browser runs a WebContainer only over HTTPS or on localhost.',
  'not-isolated':
    'This page is not cross-origin isolated, which a WebContainer needs. Its server must send the Cross-Origin-Opener-Policy and Cross-Origin-Embedder-Policy headers.',
  unreachable:
    'StackBlitz’s service, which supplies the WebContainer, cannot be reached. You may be offline, or a firewall or content blocker may be in the way.',
  blocked:
    'StackBlitz’s service answered, but its frame was blocked or did not start. The usual causes are blocked third-party cookies, strict tracking protection, and an API key that does not cover this site.',
  refused: 'StackBlitz’s service refused to start a WebContainer.',
  assets: 'A part of this site that the WebContainer needs could not be downloaded.',
  hang: 'The WebContainer stopped responding.',
  crashed: 'The WebContainer broke down.',
  garbled: 'Data from the WebContainer went missing on its way here, so the run cannot be trusted.',
  probe: 'The WebContainer failed its self-test, so its results cannot be trusted.',
  restarted: 'The WebContainer was restarted, to end a program that would not stop.',
};

export type FaultCode = keyof typeof MESSAGES;

/** Why the engine cannot run anything. The message is for the learner, the detail for a report. */
export class WebContainerFault extends Error {
  override name = 'WebContainerFault';
  readonly code: FaultCode;
  detail: string;

  constructor(code: FaultCode, detail = '') {
    super(MESSAGES[code]);
    this.code = code;
    this.detail = detail.trim();
  }

  static from(error: unknown, code: FaultCode): WebContainerFault {
    if (error instanceof WebContainerFault) return error;
    return new WebContainerFault(code, error instanceof Error ? error.message : String(error));
  }
}

/** What rules out a WebContainer on this page, known without asking StackBlitz for anything. */
export function findPageFault(): WebContainerFault | undefined {
  if (!isSecureContext) return new WebContainerFault('plain-http');
  if (!crossOriginIsolated) return new WebContainerFault('not-isolated');
}
