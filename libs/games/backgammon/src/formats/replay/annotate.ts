import type { Annotation, VariationMove } from '@scorebook/games-core';
import { largerFirst } from '../../checkers/dice';
import type { BackgammonFact } from '../../model';
import type { EntryNotes } from '../record';
import type { GameLog } from './game-log';

export type Variation = readonly VariationMove<BackgammonFact>[];

/** Null for a fact that is no roll. */
function rollOf(fact: BackgammonFact | undefined): string | null {
  if (fact?.type === 'opening-rolled') return fact.dice.join();
  return fact?.type === 'rolled' ? [fact.seat, ...largerFirst(fact.dice)].join() : null;
}

function note(
  log: GameLog,
  at: number,
  remarks: Annotation<BackgammonFact> | undefined,
  variations: Variation[],
): void {
  if (remarks || variations.length > 0)
    log.annotations[at] = { ...remarks, ...(variations.length > 0 && { variations }) };
}

/**
 * Puts an entry's notes on its facts, which start at `at`. A file has a roll and its play as one move, so a variation
 * with the same roll is one of the play.
 */
export function annotate(log: GameLog, at: number, { roll, move }: EntryNotes, lines: readonly Variation[]): void {
  const [first, second] = log.facts.slice(at);
  if (!first) return;
  if (rollOf(first) === null || second?.type !== 'played') return note(log, at, move ?? roll, [...lines]);
  const ofPlay = lines.filter((line) => rollOf(line[0]?.fact) === rollOf(first));
  note(
    log,
    at,
    roll,
    lines.filter((line) => !ofPlay.includes(line)),
  );
  note(
    log,
    at + 1,
    move,
    ofPlay.map((line) => line.slice(1)).filter(({ length }) => length > 0),
  );
}
