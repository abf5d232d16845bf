import { ok, refuser, type Result } from '@scorebook/games-core';
import type { English } from '../messages';
import type { Actor } from './actor';
import type { MemberEvent } from './member';

const refuse = refuser<English, 'merge'>('merge', {
  'merge-with-itself': 'rule',
  'merge-own-record': 'conflict',
  'merge-have-met': 'conflict',
  'merge-same-tournament': 'conflict',
  'merge-match-unfinished': 'conflict',
  'merge-tournament-unfinished': 'conflict',
});

/** What the club's matches and tournaments say about two records. Tournaments are given by name. */
export interface SharedPast {
  readonly haveMet: boolean;
  readonly sharedTournament: string | null;
  readonly duplicateIsPlaying: boolean;
  readonly duplicateEnteredIn: string | null;
}

export interface Merge {
  readonly ofSurvivor: MemberEvent;
  /** Not recorded for a guest, who has no stream. */
  readonly ofDuplicate: MemberEvent;
}

export function mergeMembers(survivor: string, duplicate: string, past: SharedPast, actor: Actor): Result<Merge> {
  if (survivor === duplicate) return refuse('merge-with-itself');
  if (actor.id === duplicate) return refuse('merge-own-record');
  if (past.sharedTournament !== null) return refuse('merge-same-tournament', { tournament: past.sharedTournament });
  if (past.haveMet) return refuse('merge-have-met');
  if (past.duplicateEnteredIn !== null)
    return refuse('merge-tournament-unfinished', { tournament: past.duplicateEnteredIn });
  if (past.duplicateIsPlaying) return refuse('merge-match-unfinished');
  return ok({
    ofSurvivor: { type: 'member.absorbed', data: { duplicate } },
    ofDuplicate: { type: 'member.merged', data: { into: survivor } },
  });
}
