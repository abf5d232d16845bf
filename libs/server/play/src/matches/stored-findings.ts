import type { Finding } from '@scorebook/games-core';
import { catalogue } from '@scorebook/messages';
import type { English } from '../messages';

const say = catalogue<English, 'stored-findings'>('stored-findings');

/** As version 0.1 stored it. Its parameters lack parts of its sentence, so the sentence is kept. */
interface WrittenFinding extends Omit<Finding, 'catalogue'> {
  readonly message: string;
  readonly hungarian: string;
}

export type StoredFinding = Finding | WrittenFinding;

export function readFinding(stored: StoredFinding): Finding {
  if ('catalogue' in stored) return stored;
  const { message: english, hungarian, ...finding } = stored;
  const shownAs = say('as-written', { english, hungarian });
  return { ...finding, catalogue: shownAs.catalogue, shownAs };
}

/** Says that there is a fault, and quotes nothing. */
export function withheld(finding: Finding): Finding {
  return { ...finding, params: {}, shownAs: say('withheld') };
}
