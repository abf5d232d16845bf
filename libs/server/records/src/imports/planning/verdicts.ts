import type { MatchChoice, ImportedMatch } from '@scorebook/contracts';
import type { PlayOrder } from '@scorebook/domain';
import type { Message } from '@scorebook/messages';
import { gainsOf, refuseImport, type MatchDescription, type StoredGame } from '@scorebook/records';
import type { FileGame } from '../source/source';
import type { KnownGame } from '../stored/stored-games';

/** A file's game with its players' ids and its index in the file. */
export type Candidate = FileGame & MatchDescription & { readonly index: number };

export type Status = ImportedMatch['status'];

export interface Verdict {
  readonly status: Status;
  readonly choices: readonly MatchChoice[];
  readonly problem?: Message;
}

export interface PlannedGame {
  game: Candidate;
  readonly order: PlayOrder;
  verdict: Verdict;
  /** The stored match that this game is or may be, with the players' ids as the import uses them. */
  stored: KnownGame | null;
  /** An earlier game of the same file that is the same match. */
  earlier?: PlannedGame;
  /** It is written, or left out, with its tournament. */
  inEvent?: boolean;
  matchId: string | null;
}

export const ADDED: Verdict = { status: 'added', choices: [] };
export const DUPLICATE: Verdict = { status: 'duplicate', choices: [] };

const JOINED: readonly Status[] = ['attached', 'extended', 'annotated', 'corrected'];

export function isJoined(status: Status): boolean {
  return JOINED.includes(status);
}

export function leftOut(
  status: Status,
  code: Parameters<typeof refuseImport>[0],
  choices: readonly MatchChoice[] = [],
): Verdict {
  return { status, choices, problem: refuseImport(code).refusal };
}

/** What becomes of a game that is, or may be, this stored one. */
export function verdictOn(
  game: MatchDescription,
  stored: StoredGame,
  { sure, choice, addsComments }: { sure: boolean; choice: MatchChoice | undefined; addsComments: boolean },
): Verdict {
  const gains = gainsOf(game, stored);
  const agreeing: MatchChoice[] = !gains.contradicts ? ['same'] : stored.playedOnline ? [] : ['correct'];
  const choices: MatchChoice[] = [...agreeing, 'another', 'skip'];
  if (choice === 'another' || choice === 'skip') return { status: choice === 'skip' ? 'skipped' : 'added', choices };
  if (choice === undefined || !agreeing.includes(choice)) {
    if (gains.contradicts) return leftOut('conflict', 'game-differs', choices);
    if (!sure) return leftOut('unclear', 'game-unclear', choices);
  }
  if (gains.contradicts) return { status: 'corrected', choices };
  if (stored.fixture && !stored.result && !game.result)
    return leftOut('skipped', 'game-without-result', ['another', 'skip']);
  const attaches = (gains.moves && stored.moves === '') || (gains.result && stored.fixture !== null);
  if (attaches) return { status: 'attached', choices };
  if (gains.moves || gains.result || gains.date) return { status: 'extended', choices };
  return { status: addsComments ? 'annotated' : 'duplicate', choices };
}
