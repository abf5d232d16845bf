import type { Seat } from '@scorebook/games-core';
import { legalPlays } from '../checkers/legal-plays';
import { formatPlay } from '../checkers/notation';
import { toPlay } from '../match/actions';
import type { BackgammonState, Dice } from '../model';
import { cubeWordsNow, readEntry, splitRoll, turnText } from './read-entry';
import { wordsBegun } from './words';

const FACES = [6, 5, 4, 3, 2, 1];
const ROLLS = FACES.flatMap((high) => FACES.filter((low) => low <= high).map((low) => `${high}${low}`));

/** Steps may be typed in any order. */
function playsBegun({ board }: BackgammonState, seat: Seat, dice: Dice, typed: string): string[] {
  const begun = typed.toLowerCase().split(/\s+/).filter(Boolean);
  return legalPlays(board, seat, dice)
    .map(({ steps }) => formatPlay(board, seat, steps))
    .filter((play) => begun.every((start) => play.split(' ').some((step) => step.startsWith(start))));
}

function candidates(state: BackgammonState, typed: string, opener: Seat): string[] {
  const seat = state.phase === 'opening' ? opener : toPlay(state);
  const roll = splitRoll(typed);
  if (state.dice) return roll ? [] : playsBegun(state, seat, state.dice, typed);
  const isLegal = (entry: string): boolean => !readEntry(state, entry, opener).fault;
  if (roll) {
    const turns = playsBegun(state, seat, roll.dice, roll.play).map((play) => turnText(roll.dice, play));
    return turns.slice(0, 1).every(isLegal) ? turns : [];
  }
  const rolls = ROLLS.filter((each) => each.includes(typed));
  return [...rolls, ...wordsBegun(typed, cubeWordsNow(state))].filter(isLegal);
}

export function complete(state: BackgammonState, typed: string, opener: Seat): string[] {
  if (state.phase === 'game-over') return [];
  const begun = candidates(state, typed, opener);
  const whole = typed && readEntry(state, typed, opener).usual;
  // A roll with no play is not offered while its plays are, since it would come before them.
  const isBareRoll = splitRoll(typed)?.play === '' && begun.length > 0;
  return whole && !isBareRoll ? [whole, ...begun.filter((entry) => entry !== whole)] : begun;
}
