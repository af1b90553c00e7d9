export const send = (line: string) => process.stdout.write(line);
