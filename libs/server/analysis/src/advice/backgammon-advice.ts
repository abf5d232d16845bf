import {
  backgammon,
  backgammonFreePlay,
  decodeXgid,
  formatPlay,
  legalPlays,
  parsePlay,
  type BackgammonFact,
  type BackgammonState,
  type BackgammonView,
  type Dice,
} from '@scorebook/backgammon';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { cubeAction, type Advice, type AdvisedLine, type CubeAdvice } from '@scorebook/review';
import { accepted } from '@scorebook/server-kernel';
import { EngineFault, type Dialogue } from '../engines/engine';
import { analyseTurn, cubeIn, greet, outlookIn, rankedPlaysIn } from '../engines/gnubg-session';
import type { Question } from './question';

const USUAL_PLIES = 2;

function stateOf({ board, cube, score, crawford, length, ids }: BackgammonView): BackgammonState {
  const { jacoby, beavers } = accepted(decodeXgid(ids.xgid)).situation;
  const settings = { variant: 'standard', length, automaticDoubles: 0, gameLimit: 0, jacoby, beavers };
  return { ...backgammon.start(settings), board, cube, score, crawford };
}

async function playsOf(dialogue: Dialogue, state: BackgammonState, seat: Seat, dice: Dice): Promise<AdvisedLine[]> {
  const { board } = state;
  const [any] = legalPlays(board, seat, dice);
  if (!any) return [];
  // It ranks the plays only around one that was made, and any will do.
  const turn: BackgammonFact[] = [
    { type: 'rolled', seat, dice },
    { type: 'played', seat, steps: any.steps },
  ];
  return rankedPlaysIn(await analyseTurn(dialogue, state, seat, turn)).map(({ move, equity, chance }) => {
    const steps = parsePlay(board, seat, dice, move);
    if (!steps.ok) throw new EngineFault('garbled', `It advised the illegal play ${move}.`);
    return { moves: [formatPlay(board, seat, steps.value)], chance, value: equity };
  });
}

async function cubeOf(dialogue: Dialogue, state: BackgammonState, seat: Seat): Promise<CubeAdvice | null> {
  const value = state.cube.value * 2;
  const report = await analyseTurn(dialogue, state, seat, [
    { type: 'doubled', seat, value },
    { type: 'taken', seat: otherSeat(seat), value },
  ]);
  const equities = cubeIn(report);
  return equities && { ...equities, ...outlookIn(report), action: cubeAction(equities) };
}

/** The plays where the dice are rolled, and otherwise the cube decision, if there is one. */
export async function backgammonAdvice(dialogue: Dialogue, { position, effort }: Question): Promise<Advice> {
  const view = accepted(backgammonFreePlay.setUp(position.variant, position.text));
  const { turn, dice, cubeOffer } = view;
  const depth = effort.depth ?? USUAL_PLIES;
  const version = await greet(dialogue, depth, effort.lines);
  const none: Advice = { engine: { name: `GNU Backgammon ${version}`, depth }, unit: 'equity', lines: [], cube: null };
  if (turn === null) return none;
  if (dice) return { ...none, lines: (await playsOf(dialogue, stateOf(view), turn, dice)).slice(0, effort.lines) };
  const hasDecision = cubeOffer ? !cubeOffer.beaver : backgammonFreePlay.moves(view).includes('double');
  return hasDecision ? { ...none, cube: await cubeOf(dialogue, stateOf(view), turn) } : none;
}
