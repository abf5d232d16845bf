import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DatabaseLocation } from '../open-database';
import { copyBlankDatabase } from './blank-database';
import pg from 'pg';

const folders: string[] = [];
const closers: (() => unknown)[] = [];
afterAll(async () => {
  for (const close of closers) await close();
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** In place of a file's own `afterAll`, which would run when its folders are already gone. */
export function closeAtEnd(close: () => unknown) {
  closers.push(close);
}

/** Removed when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scorebook-test-'));
  folders.push(folder);
  return folder;
}

export async function newServerDatabase() {
  const server = process.env.THROWAWAY_DATABASE_URL;
  if (!server) throw new Error('This suite needs PostgreSQL: run it with "npm run test:services"');
  const name = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return server.replace(/\w+$/, name);
}

/** An empty database: on the server among the service tests, and embedded among the unit tests. */
export async function newLocation(): Promise<DatabaseLocation> {
  return process.env.THROWAWAY_DATABASE_URL
    ? { url: await newServerDatabase() }
    : { directory: await copyBlankDatabase(scratchFolder()) };
}
