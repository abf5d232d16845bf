import { challengesIn, ladder, positionOf, refuseOnLadder, type Position } from '@scorebook/formats-ladder';
import { ok, type Result } from '@scorebook/games-core';
import { stageView } from '../tournament/stage-view';
import type { TournamentState } from '../tournament/state';

export function ladderOf(state: TournamentState): Result<Position> {
  if (state.format !== ladder.id) return refuseOnLadder('not-a-ladder');
  const position = positionOf(stageView(state));
  return position ? ok(position) : refuseOnLadder('ladder-not-started');
}

/** The ladder, if it still takes challenges and players. */
export function openLadderOf(state: TournamentState): Result<Position> {
  const position = ladderOf(state);
  return position.ok && position.value.book.runsSince === null ? refuseOnLadder('ladder-closed') : position;
}

export interface OpenChallenge {
  readonly number: number;
  readonly challenger: string;
  readonly defender: string;
  readonly madeAt: string;
  /** The last on which it can be answered and played. */
  readonly lastDay: string;
  /** Null while it waits for an answer. */
  readonly fixture: string | null;
}

/** None in any other format. */
export function openChallenges(state: TournamentState): OpenChallenge[] {
  if (state.format !== ladder.id || state.status !== 'running') return [];
  return challengesIn(stageView(state)).map(({ number, challenger, defender, madeAt, lastDay, game }) => ({
    number,
    challenger,
    defender,
    madeAt,
    lastDay,
    fixture: game,
  }));
}
