import type { Result } from '@scorebook/games-core';
import { Wording, type Language } from '@scorebook/messages';
import { readFile, unreachable } from '@scorebook/ui-api';
import type { Verdict } from '@scorebook/verify';

/** It holds the rules of every game, so it is fetched only when someone asks for a check. */
function loadVerifier(): Promise<typeof import('@scorebook/verify')> {
  return import('@scorebook/verify').catch(unreachable);
}

export async function loadWording(language: Language): Promise<Wording> {
  return Wording.load(language, (await loadVerifier()).verifyMessages).catch(unreachable);
}

const SLICE_BYTES = 256_000;

/** Each slice is read in a task of its own, which lets the page draw in between. */
async function* slicesOf(file: Blob, onProgress?: (percent: number) => void): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < file.size; from += SLICE_BYTES) {
    onProgress?.(Math.floor((100 * from) / file.size));
    yield new Uint8Array(await file.slice(from, from + SLICE_BYTES).arrayBuffer());
  }
}

export interface ServedRecord {
  readonly route: 'GET /matches/{id}/record' | 'GET /tournaments/{id}/record';
  readonly id: string;
}

/** The server gave the fingerprint too, so a match with it proves nothing more, while a mismatch is a fault. */
export async function checkServed({ route, id }: ServedRecord, fingerprint: string): Promise<Verdict> {
  const [{ verify, readReceipt }, record] = await Promise.all([loadVerifier(), readFile(route, { path: { id } })]);
  const shown = readReceipt(fingerprint);
  return verify(slicesOf(record), { receipt: shown.ok ? { ...shown.value, justIssued: true } : undefined });
}

/** `receipt` is a receipt's text, a fingerprint or nothing. The key may be empty too. */
export async function checkSaved(
  record: Blob,
  receipt: string,
  clubKey: string,
  onProgress: (percent: number) => void,
): Promise<Result<Verdict>> {
  const { verify, readKey, readReceipt } = await loadVerifier();
  const [kept, key] = [receipt.trim() ? readReceipt(receipt) : null, clubKey.trim() ? readKey(clubKey) : null];
  if (kept && !kept.ok) return kept;
  if (key && !key.ok) return key;
  return {
    ok: true,
    value: await verify(slicesOf(record, onProgress), { receipt: kept?.value, key: key?.value }),
  };
}

const LONGEST_RECEIPT_BYTES = 10_000;

/** Null for a file that is no receipt. */
export async function receiptIn(file: Blob): Promise<string | null> {
  const text = file.size <= LONGEST_RECEIPT_BYTES ? await file.text().catch(() => '') : '';
  return /"scorebook":\s*"receipt"/.test(text) ? text : null;
}
