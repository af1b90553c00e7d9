type Level = 'debug' | 'info' | 'error';

export function record(level: Level, text: string): void {
  const time = new Date().toISOString();
  console[level](`${time} ${level.toUpperCase()} ${text}`);
}
