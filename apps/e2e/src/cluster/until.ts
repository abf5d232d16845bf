import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** Gives the first truthy answer. The limit is far above what a slow machine needs, and only ends a run that is stuck. */
export async function until<Value>(what: string, look: () => Value | Promise<Value>, pauseMs = 200) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(pauseMs)) {
    const value = await look();
    if (value) return value;
  }
  throw new Error(`Gave up waiting until ${what}`);
}
