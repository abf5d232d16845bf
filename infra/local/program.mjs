import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

const START_MS = 180_000;
const STOP_MS = 30_000;
const KEPT_OUTPUT = 200_000;

/** Something that the person at the terminal can mend. It is shown without a stack trace. */
export class LaunchError extends Error {}

const taken = new Set();

/** Below the ports that systems hand out by themselves, so that it is still free after a restart. */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    if (taken.has(port)) continue;
    taken.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch (error) {
      if (error.code === 'EADDRINUSE') continue;
      throw error;
    }
    await new Promise((closed) => probe.close(closed));
    return port;
  }
}

/** Waits for all, even when one fails, so that none is still starting when the cluster is removed. */
export async function startAll(parts) {
  const failed = (await Promise.allSettled(parts.map((part) => part.start()))).find(({ reason }) => reason);
  if (failed) throw failed.reason;
}

/** A child process that can be ended and started again. Signals go only to its own id. */
export class Program {
  output = '';
  /** How often it has ended without being told to, once it was ready. */
  crashes = 0;
  #child = null;
  #exited = Promise.resolve();
  #ready = false;

  /** `options` go to `spawn`, except for `ready`, which its output matches once it has started, and `onOutput`. */
  constructor(name, command, args, options) {
    Object.assign(this, { name, command, args, options });
  }

  get pid() {
    return this.#child?.pid;
  }

  async start() {
    const { ready, onOutput, ...options } = this.options;
    const child = spawn(this.command, this.args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(() => {
      if (this.#ready) this.crashes++;
      [this.#child, this.#ready] = [null, false];
    });
    let [said, timer] = ['', undefined];
    await new Promise((started, failed) => {
      const fail = (why) => failed(new LaunchError(`${this.name} ${why}\n${said.slice(-4000)}`.trim()));
      const hear = (text) => {
        this.output = (this.output + text).slice(-KEPT_OUTPUT);
        onOutput?.(text);
        if (said === null || !ready.test((said += text))) return;
        [said, this.#ready] = [null, true];
        started();
      };
      for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
      child.once('error', (error) => fail(`could not be started: ${error.message}`));
      child.once('close', () => said !== null && fail('ended before it was ready:'));
      timer = setTimeout(() => fail('did not become ready:'), START_MS);
    }).finally(() => clearTimeout(timer));
  }

  signal(signal) {
    this.#child?.kill(signal);
  }

  /** Gives the exit code. A process that is slow to end is killed. */
  async stop(signal = 'SIGTERM') {
    const child = this.#child;
    if (!child) return null;
    this.#ready = false;
    child.kill(signal);
    child.kill('SIGCONT');
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
    await this.#exited;
    clearTimeout(timer);
    return child.exitCode;
  }
}
