import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { writeFiles } from '@/lib/engine/node/scratch';
import type { ProjectFiles } from '@/lib/project/files';

/** Tests run the built command: `npm test` builds it, and so does `npm run build:cli`. */
export const CLI = resolve('dist/cli.js');

export function tempFolder(files: ProjectFiles = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'stdio-lab-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

export class Started {
  readonly child: ChildProcessWithoutNullStreams;
  readonly closed: Promise<{ code: number | null; signal: string | null }>;
  #chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };

  constructor(args: string[], env: Record<string, string> = {}, cli = CLI) {
    this.child = spawn(process.execPath, [cli, ...args], { env: { ...process.env, ...env } });
    this.closed = once(this.child, 'close').then(([code, signal]) => ({ code, signal }));
    this.child.stdin.on('error', () => {});
    this.child.stdout.on('data', (chunk) => this.#chunks.stdout.push(chunk));
    this.child.stderr.on('data', (chunk) => this.#chunks.stderr.push(chunk));
    onTestFinished(() => void this.child.kill('SIGKILL'));
  }

  get bytes(): Buffer {
    return Buffer.concat(this.#chunks.stdout);
  }

  get stdout(): string {
    return this.bytes.toString();
  }

  get stderr(): string {
    return Buffer.concat(this.#chunks.stderr).toString();
  }

  async printed(pattern: RegExp): Promise<RegExpExecArray> {
    await eventually(() => this.stdout).toMatch(pattern);
    return pattern.exec(this.stdout)!;
  }

  async finish(input?: string | Uint8Array) {
    this.child.stdin.end(input);
    return { ...(await this.closed), stdout: this.stdout, stderr: this.stderr };
  }
}

export const stdioLab = (...args: string[]) => new Started(args).finish();

export const eventually = <T>(read: () => T) =>
  expect.poll(read, { timeout: 30_000, interval: 10 });

export async function diagnosedCodes(file: string): Promise<string[]> {
  const { stdout } = await stdioLab('diagnose', file, '--json');
  return JSON.parse(stdout).diagnoses.map(({ code }: { code: string }) => code);
}
