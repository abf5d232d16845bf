import type { TreeHead } from './checkpoint';
import type { SigningKey, VerifierKey } from './signed-note';

/** A club's word that it went back to a backup. It is no event, so a restored club keeps its fingerprint. */
export interface Restore extends TreeHead {
  /** When the backup was taken. */
  readonly takenAt: string;
  readonly restoredAt: string;
}

const FORM = /^restore\nto (\d{1,15}) ([0-9a-f]{64})\ntaken (\S+)\nrestored (\S+)$/;

export function signRestore(key: SigningKey, { size, root, takenAt, restoredAt }: Restore): string {
  return key.sign(['restore', `to ${size} ${root}`, `taken ${takenAt}`, `restored ${restoredAt}`]);
}

/** Null unless this key signed it as a restore. */
export function openRestore(key: VerifierKey, note: string): Restore | null {
  const [, size, root = '', takenAt = '', restoredAt = ''] = FORM.exec(key.open(note)?.join('\n') ?? '') ?? [];
  return Number.isNaN(Date.parse(takenAt) + Date.parse(restoredAt))
    ? null
    : { size: Number(size), root, takenAt, restoredAt };
}
