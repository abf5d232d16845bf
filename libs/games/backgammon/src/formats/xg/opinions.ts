import type { Seat, StoredReview } from '@scorebook/games-core';
import { isSameBoard } from '../../checkers/board';
import { legalPlays } from '../../checkers/legal-plays';
import { decodePositionId, encodePositionId } from '../../ids/position-id';
import { evolve, start } from '../../match/evolve';
import type { BackgammonFact, BackgammonSettings, BackgammonState, Board } from '../../model';

export type Decision = 'move' | 'no-double' | 'double' | 'take' | 'drop';

/** A player's turn, with the board before it and the number of the game's earlier plays. */
export interface Turn {
  readonly ply: number;
  readonly board: Board;
  readonly seat: Seat;
}

/** What is stored on one decision. It is kept with the match, so its form must stay readable. */
export interface Opinion {
  /** From `decisionKey`. */
  readonly on: string;
  /** In equity. Absent for a play that is not counted as a decision, or was not analysed. */
  readonly loss?: number;
  readonly luck?: number;
  /** The mover's, of winning the game after the play. */
  readonly chance?: number;
  /** The Position ID after the best play, with the mover on roll. */
  readonly best?: string;
}

export interface PlacedOpinion extends Omit<Opinion, 'on' | 'best'> {
  /** Among the facts of its game. A double that was not made belongs to the roll. */
  readonly index: number;
  readonly seat: Seat;
  readonly decision: Decision;
  readonly better: BackgammonFact | null;
}

/**
 * Names a decision by its positions, and by no seat or fact. So an opinion fits any record of the same match, whichever
 * player that has first, and is never shown on a play that the record has differently.
 */
export function decisionKey(decision: Decision, { ply, board, seat }: Turn, after?: Board): string {
  return [ply, decision, ...(after ? [board, after] : [board]).map((each) => encodePositionId(each, seat))].join(' ');
}

const DECISION_OF: Partial<Record<BackgammonFact['type'], Decision>> = {
  played: 'move',
  rolled: 'no-double',
  doubled: 'double',
  taken: 'take',
  beavered: 'take',
  dropped: 'drop',
};

function betterThan(decision: Decision, state: BackgammonState, seat: Seat, best?: string): BackgammonFact | null {
  const { board, dice, cube } = state;
  if (decision === 'no-double') return { type: 'doubled', seat, value: 2 * cube.value };
  if (decision === 'drop') return { type: 'taken', seat, value: 2 * cube.value };
  if (decision === 'take') return { type: 'dropped', seat };
  const reached = best === undefined ? null : decodePositionId(best, seat);
  if (!reached?.ok || !dice) return null;
  const play = legalPlays(board, seat, dice).find((each) => isSameBoard(each.board, reached.value));
  return play ? { type: 'played', seat, steps: play.steps } : null;
}

/** Finds the facts of a game that the opinions of its stored review are about. */
export function placeOpinions(
  review: StoredReview,
  settings: BackgammonSettings,
  facts: readonly BackgammonFact[],
): PlacedOpinion[] {
  const opinions = new Map((review.opinions as readonly Opinion[]).map((opinion) => [opinion.on, opinion]));
  let state = start(settings);
  return facts.flatMap((fact, index) => {
    const [before, decision] = [state, DECISION_OF[fact.type]];
    state = evolve(before, fact);
    // The answers to a beaver are not judged.
    if (!decision || !('seat' in fact) || before.cubeOffer?.beaver) return [];
    const { seat } = fact;
    const turn = { ply: before.plies, board: before.board, seat };
    const opinion = opinions.get(decisionKey(decision, turn, decision === 'move' ? state.board : undefined));
    if (!opinion) return [];
    const { on: _on, best, ...figures } = opinion;
    return { ...figures, index, seat, decision, better: betterThan(decision, before, seat, best) };
  });
}
