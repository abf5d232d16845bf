import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** The little that a test needs of a browser, so that one test can run on several. */
export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate<Value>(expression: string): Promise<Value>;
  /** A real click. It fails if the element is not there yet, or is covered. */
  click(xpath: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

export const PHONE_WINDOW = { width: 400, height: 860 };

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** In a process group of its own, so that `end` reaches its helpers too. */
export async function begin(program: string, args: string[], options: SpawnOptions = {}): Promise<ChildProcess> {
  const child = spawn(program, args, { stdio: 'ignore', detached: true, ...options });
  await once(child, 'spawn').catch((cause) => {
    throw new Error(`The browser tests need ${program} on the PATH.`, { cause });
  });
  return child;
}

export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid!, signal);
  await once(child, 'exit');
}

/** A browser's first start can be slow, so only the end of its process ends the wait. */
export async function onceUp<Value>(child: ChildProcess, attempt: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await attempt();
    } catch (cause) {
      if (child.exitCode !== null || child.signalCode !== null)
        throw new Error(`${child.spawnfile} has ended.`, { cause });
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}
