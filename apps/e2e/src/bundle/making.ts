import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../club-process';

const PATIENCE_MS = 400_000;

export function runBundler(...args: string[]) {
  return spawnSync(process.execPath, [join(ROOT, 'tools/bundle.mjs'), ...args], { encoding: 'utf8' });
}

/** Makes a bundle in `out`, and unpacks its zip as a user would. Gives the unpacked folder. */
export function makeAndUnpack(out: string, into: string, ...args: string[]) {
  const { status, stderr } = runBundler('--out', out, ...args);
  if (status !== 0) throw new Error(stderr);
  const zip = readdirSync(out).find((name) => name.endsWith('.zip'))!;
  mkdirSync(into, { recursive: true });
  execFileSync('unzip', ['-q', join(out, zip)], { cwd: into });
  return join(into, zip.replace('.zip', ''));
}

export async function waitFor<Value>(what: () => string, look: () => Value | null | false): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what()}`);
}
