import {
  applyStep,
  backgammon,
  decodePositionId,
  encodePositionId,
  formatPlay,
  legalPlays,
  parsePlay,
  readTurn,
  startingBoard,
  type BackgammonFact,
  type BackgammonSettings,
  type Board,
  type Dice,
} from '@scorebook/backgammon';
import { ok } from '@scorebook/games-core';
import type { PositionReader, Question, ShownMove, Turn } from './reader';

const rollOf = (dice: Dice): string => `${Math.max(...dice)}${Math.min(...dice)}`;
const diceOf = (roll: string): Dice => [Number(roll.at(0)), Number(roll.at(-1))];

/** A position is the checkers as the player on roll sees them, whatever the score and the cube. A move is `31 8/5 6/5`. */
function* turnsOf(settings: BackgammonSettings, facts: readonly BackgammonFact[]): Generator<Turn> {
  let state = backgammon.start(settings);
  let step = 0;
  for (const fact of facts) {
    const { board, dice } = state;
    if (fact.type === 'played' && dice && !fact.board)
      yield {
        position: encodePositionId(board, fact.seat),
        seat: fact.seat,
        step,
        move: `${rollOf(dice)} ${formatPlay(board, fact.seat, fact.steps)}`,
      };
    if (fact.type !== 'game-started' && fact.type !== 'readied') step++;
    state = backgammon.evolve(state, fact);
  }
}

/** Steps in another order are spelt otherwise, so a play is known by the position that it leaves. */
function playReader(board: Board, onlyRoll: string | null): Question['read'] {
  const spellings = new Map<string, Map<string, string>>();
  function spellingsOf(roll: string): Map<string, string> {
    const known =
      spellings.get(roll) ??
      new Map(
        legalPlays(board, 0, diceOf(roll)).map((play) => [
          encodePositionId(play.board, 0),
          formatPlay(board, 0, play.steps),
        ]),
      );
    spellings.set(roll, known);
    return known;
  }
  return (text): ShownMove | null => {
    const [dice, written] = [text.slice(0, 2), text.slice(3)];
    if (onlyRoll !== null && dice !== onlyRoll) return null;
    if (written === '') return spellingsOf(dice).size === 0 ? { dice, move: '' } : null;
    const steps = parsePlay(board, 0, diceOf(dice), written);
    if (!steps.ok) return null;
    const after = steps.value.reduce((before, step) => applyStep(before, 0, step), board);
    const move = spellingsOf(dice).get(encodePositionId(after, 0));
    return move === undefined ? null : { dice, move };
  };
}

export const backgammonReader: PositionReader = {
  turnsOf: (settings, facts) => turnsOf(settings as BackgammonSettings, facts as readonly BackgammonFact[]),
  ask(_variant, request) {
    const turn = readTurn(request.position?.trim() ?? encodePositionId(startingBoard(), 0));
    if (!turn.ok) return turn;
    const position = encodePositionId(turn.value.board, turn.value.seat);
    const board = decodePositionId(position, 0);
    if (!board.ok) return board;
    const dice = request.dice === undefined ? turn.value.dice : diceOf(request.dice);
    return ok({ position, turn: null, read: playReader(board.value, dice && rollOf(dice)) });
  },
};
