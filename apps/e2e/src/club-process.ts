import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../../..');
export const PROGRAM = join(ROOT, 'dist/cli/scorebook.mjs');
export const ADMIN_TOKEN = 'token-for-tests';

const environment = (extra: Record<string, string> = {}) => ({
  ...process.env,
  DATABASE_URL: '',
  SCOREBOOK_ADMIN_TOKEN: ADMIN_TOKEN,
  ...extra,
});

/** Those that the tests run under: see tools/run.mjs. */
const NODE_FLAGS = process.execArgv.filter((flag) => flag.includes('wasm'));

export const scratchDirectory = () => mkdtempSync(join(tmpdir(), 'scorebook-test-'));

/** Runs the built command to its end. */
export function scorebook(args: string[], options: { input?: string; env?: Record<string, string> } = {}) {
  return spawnSync(process.execPath, [...NODE_FLAGS, PROGRAM, ...args], {
    encoding: 'utf8',
    input: options.input,
    env: environment(options.env),
    timeout: 100_000,
  });
}

export interface StartedProcess {
  child: ChildProcess;
  output(): string;
  /** Ends the process with the signal, and waits until it is gone. */
  end(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a built program, and waits until it prints `ready`. */
export async function startProcess(
  args: string[],
  ready: RegExp,
  env?: Record<string, string>,
): Promise<StartedProcess> {
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], {
    env: environment(env),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  await new Promise<void>((started, failed) => {
    const collect = (text: Buffer) => ready.test((output += text.toString())) && started();
    child.stdout.on('data', collect);
    child.stderr.on('data', collect);
    child.once('close', (code) => failed(new Error(`The process ended with ${code}:\n${output}`)));
  });
  return {
    child,
    output: () => output,
    async end(signal = 'SIGTERM') {
      if (child.exitCode !== null || child.signalCode !== null) return;
      child.kill(signal);
      await once(child, 'exit');
    },
  };
}

export interface RunningClub extends StartedProcess {
  port: number;
  url: string;
  data: string;
  /** The paths of the links that it printed: the set-up link, or the demo's admin and player. */
  links: string[];
  /** Calls the API with the admin token, and throws on a refusal. A Buffer is sent as a file. */
  api<Answer>(method: string, path: string, body?: unknown, headers?: Record<string, string>): Promise<Answer>;
  /** Ends the club, and removes its data unless the test named the directory. */
  stop(): Promise<void>;
}

export function apiAt(url: string): RunningClub['api'] {
  return async (method, path, body, headers) => {
    const file = Buffer.isBuffer(body);
    const response = await fetch(`${url}/api/${path.replace(/^\/(api\/)?/, '')}`, {
      method,
      headers: {
        authorization: `Bearer ${ADMIN_TOKEN}`,
        'content-type': file ? 'application/octet-stream' : 'application/json',
        ...headers,
      },
      body: file ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

export async function startClub(
  options: { data?: string; port?: number; demo?: boolean; env?: Record<string, string> } = {},
): Promise<RunningClub> {
  const data = options.data ?? scratchDirectory();
  const args = [
    PROGRAM,
    'serve',
    '--data',
    data,
    '--port',
    String(options.port ?? 0),
    ...(options.demo ? ['--demo'] : []),
  ];
  const started = await startProcess(args, /Press Ctrl\+C/, options.env);
  const [, url = '', port] = /running at (http:\/\/[\d.]+:(\d+))/.exec(started.output()) ?? [];
  return {
    ...started,
    port: Number(port),
    url,
    data,
    links: started.output().match(/\/(setup|join)\/#[\w-]+/g) ?? [],
    api: apiAt(url),
    async stop() {
      await started.end();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
