// stdout belongs to the protocol. Import this file before any other, and
// what packages print as they load goes to stderr too.
console.log = console.info = console.debug = console.error;

export function log(text: string): void {
  console.error(`[cafe] ${text}`);
}
