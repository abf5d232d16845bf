import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeArchive } from '@scorebook/event-store';
import { scratchFolder } from '@scorebook/event-store/testing';
import { PUBLIC_EXPORT } from '@scorebook/server-operations';
import { verify, type Expectations } from '@scorebook/verify';
import type { TestClub } from './test-club';

export const verdictOn = (file: string | Uint8Array, expected?: Expectations) => verify([Buffer.from(file)], expected);

/** Throws the fault, where there is one. */
export async function soundVerdictOn(file: string | Uint8Array, expected?: Expectations) {
  const verdict = await verdictOn(file, expected);
  if (verdict.ok) return verdict;
  const line = Buffer.from(file).toString().split('\n')[(verdict.fault.line ?? 0) - 1];
  throw new Error(`${JSON.stringify(verdict.fault)}\n${line}`);
}

export async function publicExport({ club }: TestClub) {
  const path = join(scratchFolder(), 'export.jsonl');
  await writeArchive(club.database, path, PUBLIC_EXPORT);
  return readFileSync(path, 'utf8');
}
