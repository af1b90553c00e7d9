import type { Line, Pipe } from './pipe';

// A byte-order mark on the wire is a fault to show, so the decoder must not swallow it.
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const decodeText = (bytes: Uint8Array): string => decoder.decode(bytes);

/** The bytes of a line without its newline. A carriage return stays. */
export const lineBytes = (line: Line): Uint8Array =>
  line.pipe.bytes.view(line.start, line.terminated ? line.end - 1 : line.end);

export const lineText = (line: Line): string => decodeText(lineBytes(line));

export const pipeText = (pipe: Pipe | undefined): string =>
  pipe ? decodeText(pipe.bytes.view()) : '';
