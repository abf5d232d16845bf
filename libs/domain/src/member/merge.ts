import { ok, refuser, type Result } from '@scorebook/games-core';
import type { Actor } from './actor';
import type { MemberEvent } from './member';

const refuse = refuser(
  {
    'merge-with-itself': ['rule', 'A member cannot be merged with themselves. Choose the other record.'],
    'merge-own-record': [
      'conflict',
      'You are signed in with the record that would go. Keep this one, and merge the other into it.',
    ],
    'merge-have-met': [
      'conflict',
      'These two have played each other, so they cannot be one person. If that match is a mistake, void it first.',
    ],
    'merge-same-tournament': [
      'conflict',
      'Both are entered in "{tournament}", and one person cannot hold two places in a tournament.',
    ],
    'merge-match-unfinished': ['conflict', 'The duplicate has an unfinished match. Finish or void it, then merge.'],
    'merge-tournament-unfinished': [
      'conflict',
      'The duplicate is entered in "{tournament}", which has not finished. Merge when it is over, or keep that record instead.',
    ],
  },
  {
    'merge-with-itself': 'Egy tagot nem lehet önmagával összevonni. Válaszd a másik adatlapot.',
    'merge-own-record':
      'Azzal az adatlappal vagy bejelentkezve, amelyik megszűnne. Ezt tartsd meg, és a másikat vond össze vele.',
    'merge-have-met':
      'Ők ketten már játszottak egymással, így nem lehetnek ugyanaz a személy. Ha az a mérkőzés tévedés, előbb érvénytelenítsd.',
    'merge-same-tournament':
      'Mindketten szerepelnek ezen a versenyen: „{tournament}”. Egy játékos nem indulhat kétszer ugyanazon a versenyen.',
    'merge-match-unfinished':
      'A megszűnő adatlaphoz befejezetlen mérkőzés tartozik. Fejezzétek be vagy érvénytelenítsd, utána összevonhatod.',
    'merge-tournament-unfinished':
      'A megszűnő adatlap szerepel egy még le nem zárult versenyen: „{tournament}”. Várd meg a végét, vagy azt az adatlapot tartsd meg.',
  },
);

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
