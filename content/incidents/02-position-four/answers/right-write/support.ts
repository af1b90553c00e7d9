type Level = 'debug' | 'info' | 'error';

export function record(level: Level, text: string): void {
  const time = new Date().toISOString();
  process.stderr.write(`${time} ${level.toUpperCase()} ${text}\n`);
}
