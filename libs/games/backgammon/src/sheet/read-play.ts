import type { ReadEntry, Seat } from '@scorebook/games-core';
import { applySteps, hasBorneOff, isPossibleBoard } from '../checkers/board';
import { parsePlay } from '../checkers/judge-play';
import { canPlay } from '../checkers/legal-plays';
import { formatPlay, parseMoves } from '../checkers/notation';
import { evolve } from '../match/evolve';
import { gameWonByBearingOff } from '../match/scoring';
import type { BackgammonFact, BackgammonState, CheckerStep, Dice } from '../model';

const NO_PLAY = /^[-–0ø]?$/;
/** After these it is not known where the checkers went. */
const UNCLEAR = ['ambiguous-play', 'no-checker', 'wrong-direction'];

export function played(state: BackgammonState, seat: Seat, steps: readonly CheckerStep[]): BackgammonFact[] {
  const fact: BackgammonFact = { type: 'played', seat, steps };
  const after = evolve(state, fact);
  return hasBorneOff(after.board, seat) ? [fact, gameWonByBearingOff(after, seat)] : [fact];
}

/** As at the table, an illegal play that the opponent let pass stands. */
export function readPlay(state: BackgammonState, seat: Seat, dice: Dice, written: string): ReadEntry<BackgammonFact> {
  const { board } = state;
  const text = NO_PLAY.test(written) ? '' : written;
  if (text === '' && !canPlay(board, seat, dice)) return { facts: played(state, seat, []), usual: '' };
  const play = parsePlay(board, seat, dice, text);
  if (play.ok) return { facts: played(state, seat, play.value), usual: formatPlay(board, seat, play.value) };

  // From the back forwards, so that a checker arrives before it moves on.
  const steps = parseMoves(text)
    ?.map(({ from, to }): CheckerStep => [from, to])
    .sort((first, second) => second[0] - first[0]);
  const stands = steps && !UNCLEAR.includes(play.refusal.code) && isPossibleBoard(applySteps(board, seat, steps));
  return stands
    ? { facts: played(state, seat, steps), fault: play.refusal, stands }
    : { facts: [], fault: play.refusal };
}
