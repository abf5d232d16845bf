import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { setPriority, tmpdir } from 'node:os';
import path from 'node:path';
import { EngineFault, type Dialogue } from './engine';
import { findProgram } from './find-program';
import { workFolderRoot } from './work-folder';

/** A deep search prints some tens of kilobytes. */
const LONGEST_ANSWER = 500_000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export interface Launch {
  readonly command: readonly [string, ...string[]];
  readonly niceness: number;
  /** How long one answer may take. */
  readonly patienceMs: number;
  readonly signal: AbortSignal;
}

class EngineProcess implements Dialogue {
  private readonly gone: Promise<unknown>;
  private heard = '';
  private failure: { readonly cause: unknown } | null = null;
  private wake: (() => void) | null = null;

  constructor(
    private readonly child: ChildProcessWithoutNullStreams,
    readonly folder: string,
    private readonly patienceMs: number,
  ) {
    this.gone = new Promise((resolve) =>
      child.on('exit', (code, signal) => resolve(signal ?? `code ${code}`)).on('error', resolve),
    );
    void this.gone.then((how) => this.fail(new EngineFault('crashed', `It ended with ${how}.`)));
    // A broken pipe says no more than the exit does.
    child.stdin.on('error', () => {});
    child.stderr.resume();
    child.stdout.setEncoding('latin1').on('data', (text: string) => {
      if (this.heard.length > LONGEST_ANSWER) return this.fail(new EngineFault('garbled', 'It printed without end.'));
      this.heard += text.replaceAll('\r', '');
      this.wake?.();
    });
  }

  async ask(commands: readonly string[], last: RegExp): Promise<string> {
    if (commands.some((command) => /[\p{Cc}\p{Zl}\p{Zp}]/u.test(command)))
      throw new Error('An engine command must be one plain line');
    const impatience = setTimeout(
      () => this.fail(new EngineFault('timed-out', 'It gave no answer in time.')),
      this.patienceMs,
    );
    try {
      this.child.stdin.write(`${commands.join('\n')}\n`);
      for (;;) {
        if (this.failure) throw this.failure.cause;
        const lines = this.heard.split('\n');
        const end = lines.slice(0, -1).findIndex((line) => last.test(line));
        if (end >= 0) {
          this.heard = lines.slice(end + 1).join('\n');
          return lines.slice(0, end + 1).join('\n');
        }
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(impatience);
    }
  }

  fail(cause: unknown): void {
    this.failure ??= { cause };
    this.wake?.();
  }

  /** Ends its whole group, since the program may be a script that started the engine. */
  async end(): Promise<void> {
    const { pid, stdin, stdout, stderr } = this.child;
    try {
      if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    await this.gone;
  }
}

/** On Windows it holds for all the threads of the process. */
function lowerPriority(pid: number | undefined, niceness: number): void {
  try {
    if (pid !== undefined) setPriority(pid, niceness);
  } catch {
    // It has ended already, which the dialogue will tell.
  }
}

/** Runs an engine for as long as `talk` lasts. It sees none of the server's environment, which holds secrets. */
export async function withEngine<Value>(
  { command, niceness, patienceMs, signal }: Launch,
  talk: (dialogue: Dialogue) => Promise<Value>,
): Promise<Value> {
  // Set after the start, a priority would miss the threads that the engine has by then.
  const nice = HAS_PROCESS_GROUPS && (await findProgram('nice'));
  const [program, ...args] = nice ? [nice, '-n', String(niceness), ...command] : command;
  const folder = await mkdtemp(path.resolve(workFolderRoot(tmpdir(), process), 'scorebook-review-'));
  try {
    signal.throwIfAborted();
    const env = { PATH: process.env.PATH, HOME: folder, LC_ALL: 'C' } as Partial<NodeJS.ProcessEnv>;
    const child = spawn(program, args, {
      cwd: folder,
      env: env as NodeJS.ProcessEnv,
      detached: HAS_PROCESS_GROUPS,
      windowsHide: true,
    });
    if (!nice) lowerPriority(child.pid, niceness);
    const engine = new EngineProcess(child, folder, patienceMs);
    signal.addEventListener('abort', () => engine.fail(signal.reason));
    // Linux may share the processor out by session first, and the engine has a session to itself.
    if (process.platform === 'linux') await writeFile(`/proc/${child.pid}/autogroup`, String(niceness)).catch(() => {});
    return await talk(engine).finally(() => engine.end());
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
