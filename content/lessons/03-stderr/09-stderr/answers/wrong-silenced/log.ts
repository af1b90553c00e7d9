console.log = console.info = () => {};

export function log(text: string): void {
  console.error(`[cafe] ${text}`);
}
