export function log(text: string): void {
  console.log(`[cafe] ${text}`);
}
