import {
  ok,
  otherSeat,
  SEATS,
  SET_UP_MOVE,
  type Arrow,
  type FreePlay,
  type Result,
  type Seat,
  type Step,
} from '@scorebook/games-core';
import { BAR, facing, hasBorneOff, OFF } from '../checkers/board';
import { isDouble, largerFirst, parseDice } from '../checkers/dice';
import { parsePlay } from '../checkers/judge-play';
import { canPlay, legalPlays } from '../checkers/legal-plays';
import { formatPlay, parseMoves } from '../checkers/notation';
import { decodeXgid } from '../ids/xgid';
import { toPlay } from '../match/actions';
import { whyNoBeaver, whyNoDouble } from '../match/cube';
import { describeFact } from '../match/describe';
import { evolve, start } from '../match/evolve';
import { gameWon, gameWonByBearingOff } from '../match/scoring';
import { plainSettings, VARIANT } from '../match/settings';
import { viewOf } from '../match/view';
import { backgammonMessages } from '../messages';
import type { BackgammonFact, BackgammonState, BackgammonView, Dice } from '../model';
import { refuse } from '../refusals';
import { setUp } from './set-up';

/** The play of a roll that cannot be played. */
const NO_PLAY = '--';
const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS: readonly Dice[] = /* @__PURE__ */ FACES.flatMap((first) => FACES.map((second): Dice => [first, second]));

function resume({ pips, ids, length, ready, ...view }: BackgammonView): BackgammonState {
  const written = decodeXgid(ids.xgid);
  const { jacoby = false, beavers = false } = written.ok ? written.value.situation : {};
  return { ...start({ ...plainSettings(length), jacoby, beavers }), ...view, resignation: null };
}

/** A record has a step of its own for the end, after the drop or the last play. */
function isOver({ phase, board, cubeOffer }: BackgammonState): boolean {
  return phase === 'game-over' || (phase === 'doubled' && !cubeOffer) || SEATS.some((seat) => hasBorneOff(board, seat));
}

function moves(state: BackgammonState): string[] {
  const { phase, board, dice } = state;
  const seat = toPlay(state);
  if (isOver(state)) return [];
  if (phase === 'opening') return ROLLS.filter((roll) => !isDouble(roll)).map((roll) => roll.join(''));
  if (state.cubeOffer) return ['take', 'drop', ...(whyNoBeaver(state) ? [] : ['beaver'])];
  if (!dice) {
    const rolls = ROLLS.filter(([first, second]) => first >= second).map((roll) => roll.join(''));
    return whyNoDouble(state, seat) ? rolls : [...rolls, 'double'];
  }
  const plays = legalPlays(board, seat, dice).map(({ steps }) => formatPlay(board, seat, steps));
  return plays.length > 0 ? plays : [NO_PLAY];
}

function answerDouble(state: BackgammonState, seat: Seat, move: string): Result<BackgammonFact> {
  const value = state.cube.value * 2;
  if (move === 'take') return ok({ type: 'taken', seat, value });
  if (move === 'drop') return ok({ type: 'dropped', seat });
  if (move !== 'beaver') return refuse('answer-the-double');
  return whyNoBeaver(state) ?? ok({ type: 'beavered', seat, value: value * 2 });
}

function judge(state: BackgammonState, move: string): Result<BackgammonFact> {
  const { phase, board, dice, cube } = state;
  const seat = toPlay(state);
  const roll = parseDice(move);
  if (isOver(state)) return refuse('no-game-in-play');
  if (state.cubeOffer) return answerDouble(state, seat, move);
  if (dice) {
    if ([NO_PLAY, ''].includes(move) && !canPlay(board, seat, dice)) return ok({ type: 'played', seat, steps: [] });
    const steps = parsePlay(board, seat, dice, move);
    return steps.ok ? ok({ type: 'played', seat, steps: steps.value }) : steps;
  }
  if (phase === 'opening')
    return roll && !isDouble(roll) ? ok({ type: 'opening-rolled', dice: roll }) : refuse('opening-roll-needed');
  if (roll) return ok({ type: 'rolled', seat, dice: largerFirst(roll) });
  if (move !== 'double') return refuse('roll-first');
  return whyNoDouble(state, seat) ?? ok({ type: 'doubled', seat, value: cube.value * 2 });
}

function after(state: BackgammonState, fact: BackgammonFact): BackgammonState {
  const next = evolve(state, fact);
  if (fact.type === 'dropped') return evolve(next, gameWon(state, otherSeat(fact.seat), 'drop', 1));
  const isWon = fact.type === 'played' && hasBorneOff(next.board, fact.seat);
  return isWon ? evolve(next, gameWonByBearingOff(next, fact.seat)) : next;
}

function moveOf({ code, seat, params }: Step): string | null {
  const [high = '', , low = ''] = String(params['dice']);
  if (code === 'opening') return seat === 0 ? high + low : low + high;
  if (code === 'roll') return high + low;
  if (code === 'play') return String(params['move']);
  if (code === 'no-play') return NO_PLAY;
  if (code === 'set-up') return SET_UP_MOVE;
  return ['double', 'take', 'drop', 'beaver', 'raccoon'].includes(code) ? code : null;
}

/** Points are named as seat 0 counts them. Each seat has its own bar and tray, such as `bar0` and `off1`. */
function placeOf(seat: Seat, point: number): string {
  if (point === BAR || point === OFF) return `${point === BAR ? 'bar' : 'off'}${seat}`;
  return String(seat === 0 ? point : facing(point));
}

/**
 * A roll is a move of its own, such as `53`. The opening roll has seat 0's die first, so `35` gives seat 1 the first
 * play.
 */
export const backgammonFreePlay: FreePlay<BackgammonFact, BackgammonView> = {
  variants: [VARIANT],
  messages: backgammonMessages,
  setUp(variant, text) {
    const state = variant === VARIANT ? setUp(text) : refuse('unknown-variant');
    return state.ok ? ok(viewOf(state.value)) : state;
  },
  positionOf: (view) => view.ids.xgid,
  moves: (view) => moves(resume(view)),
  play(view, move) {
    const state = resume(view);
    const fact = judge(state, move);
    if (!fact.ok) return fact;
    const step = describeFact(state, fact.value);
    if (!step) throw new Error('A move has no step.');
    return ok({ fact: fact.value, step, view: viewOf(after(state, fact.value)) });
  },
  moveOf,
  open(view) {
    const state = resume(view);
    const actions = moves(state).map((move) => {
      if (state.dice) return { type: 'move', move };
      return parseDice(move) ? { type: 'choose-roll', move } : { type: move };
    });
    return { view, toAct: actions.length > 0 ? toPlay(state) : null, actions };
  },
  arrowsOf({ turn }, move): Arrow[] {
    // The roll may come with its play, as in "53: 8/3 6/3".
    const written = turn === null ? [] : (parseMoves(move.replace(/^\d\d:\s*/, '')) ?? []);
    return move.includes('/') ? written.map(({ from, to }) => [placeOf(turn ?? 0, from), placeOf(turn ?? 0, to)]) : [];
  },
};
