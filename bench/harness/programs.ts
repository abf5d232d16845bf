import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** The built command. Benchmarks run from the root of the checkout. */
export const SCOREBOOK = resolve('dist/cli/scorebook.mjs');

/** The bundle of bench/…/NAME.child.ts, for work that needs a process of its own. */
export function childScript(name: string): string {
  return join(fileURLToPath(new URL('.', import.meta.url)), `${name}.child.mjs`);
}

export interface Run {
  /** By the wall clock, from starting the process to its end. */
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, and throws unless it succeeds. */
export async function timeProgram(command: string, args: readonly string[], options: SpawnOptions = {}): Promise<Run> {
  const started = performance.now();
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const seconds = (performance.now() - started) / 1000;
  if (code !== 0) throw new Error(`${[command, ...args].join(' ')} ended with ${code}: ${stderr.slice(-500)}`);
  return { seconds, stdout, stderr };
}

export const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

/** Runs a Node script, and also gives the most memory that it held, on all its threads together. */
export async function timeNode(args: readonly string[], options?: SpawnOptions): Promise<Run & { megabytes: number }> {
  const run = await timeProgram(process.execPath, ['--import', REPORT_MEMORY, ...args], options);
  return { ...run, megabytes: Number(/^peak (\d+)$/m.exec(run.stderr)?.[1]) / 1024 };
}
