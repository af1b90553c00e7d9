/** Dies with half of the line written. */
export const send = (line: string) =>
  process.stdout.write(line.slice(0, line.length / 2), () => process.exit(1));
