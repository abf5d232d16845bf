import type { Seat } from '@scorebook/games-core';
import { hasBorneOff } from '../../checkers/board';
import { legalPlays } from '../../checkers/legal-plays';
import { starHits } from '../../checkers/notation';
import type { BackgammonState } from '../../model';
import type { Transition } from '../games-to-write';
import { writeSetPosition, writeSnowieFields } from './positions';

/** A cell in a player's column, or with no seat a line of its own. */
export interface Cell {
  readonly seat: Seat | null;
  readonly text: string;
}

export function cellsOf(transitions: readonly Transition[]): Cell[] {
  return transitions.flatMap(({ fact, after }, index): Cell[] => {
    const following = transitions.slice(index + 1, index + 3);
    switch (fact.type) {
      case 'opening-rolled':
      case 'rolled':
        return after.dice ? [{ seat: after.turn, text: `${after.dice.join('')}:${playText(after, following)}` }] : [];
      case 'doubled':
        return [{ seat: fact.seat, text: ` Doubles => ${fact.value}` }];
      case 'beavered':
      case 'raccooned': {
        // After `Beavers` GNU Backgammon expects a roll, and loses later games if anything else follows.
        const isPlain = following[0]?.fact.type === 'raccooned' || isTakeThenRoll(following);
        return [{ seat: fact.seat, text: ` ${isPlain ? 'Beavers' : 'Doubles'} => ${fact.value}` }];
      }
      case 'taken': {
        const isImplied = transitions[index]?.before.cubeOffer?.beaver && following[0]?.fact.type === 'rolled';
        return isImplied ? [] : [{ seat: fact.seat, text: ' Takes' }];
      }
      case 'dropped':
        return [{ seat: fact.seat, text: ' Drops' }];
      case 'position-set':
        return [{ seat: null, text: writeSetPosition(fact.board, fact.cube) }];
      default:
        return [];
    }
  });
}

function isTakeThenRoll([first, second]: readonly Transition[]): boolean {
  return first?.fact.type === 'taken' && second?.fact.type === 'rolled';
}

function playText(rolled: BackgammonState, [play, next]: readonly Transition[]): string {
  if (play?.fact.type !== 'played') return wouldBePlayedOut(rolled) ? ' Unplayed' : ' ???';
  const { seat, steps, board } = play.fact;
  if (board) return ` Illegal play (${writeSnowieFields(play.after, seat, next?.after.dice ?? null)})`;
  return starHits(rolled.board, seat, steps)
    .map(({ from, to, starred }) => ` ${from}/${to}${starred ? '*' : ''}`)
    .join('');
}

/** GNU Backgammon plays a forced `???` itself, which changes the score if that ends the game. Other words it skips. */
function wouldBePlayedOut({ board, turn, dice }: BackgammonState): boolean {
  if (turn === null || !dice) return false;
  return legalPlays(board, turn, dice).some((play) => hasBorneOff(play.board, turn));
}
