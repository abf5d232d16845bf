import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Health } from '@scorebook/contracts';
import { isDirectoryOpen } from '@scorebook/event-store';
import { dataDirectory } from './location';
import { runServe, type ServeOptions } from './serve';

const PATIENCE_MS = 5000;

function fileIn(directory: string): string {
  return join(directory, 'address');
}

function notedAddress(directory: string): URL | null {
  try {
    return new URL(readFileSync(fileIn(directory), 'utf8'));
  } catch {
    return null;
  }
}

export function notedPort(directory: string): number | undefined {
  return Number(notedAddress(directory)?.port) || undefined;
}

export function noteAddress(directory: string, address: string): void {
  try {
    writeFileSync(fileIn(directory), address);
  } catch {
    // Only a second double click would miss it.
  }
}

/** Where the club of this directory is served, if it answers there. */
export async function answeringAddress(directory: string): Promise<string | null> {
  const origin = notedAddress(directory)?.origin;
  if (!origin) return null;
  // Not by fetch, whose socket options Wine refuses.
  const request = get(`${origin}/api/health`, { agent: false, signal: AbortSignal.timeout(PATIENCE_MS) });
  const health = await once(
    request.on('error', () => {}),
    'response',
  )
    .then(([response]) => json(response as IncomingMessage))
    .catch(() => null);
  return Health.safeParse(health).success ? origin : null;
}

/** Runs the club, and meanwhile keeps its address in its directory, where `open` finds it. */
export async function serveNotingAddress(options: ServeOptions): Promise<void> {
  const directory = dataDirectory(options);
  const isOwn = !options.demo && !process.env.DATABASE_URL;
  await runServe({
    ...options,
    onRunning(address, links) {
      if (isOwn) noteAddress(directory, address);
      options.onRunning?.(address, links);
    },
  });
  if (isOwn && !process.exitCode && !isDirectoryOpen(directory)) rmSync(fileIn(directory), { force: true });
}
