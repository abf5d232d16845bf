import { otherSeat, withSeat, type Seat } from '@scorebook/games-core';
import { applySteps, startingBoard } from '../checkers/board';
import { isDouble, largerFirst } from '../checkers/dice';
import type { BackgammonFact, BackgammonSettings, BackgammonState, Dice } from '../model';

export function start(settings: BackgammonSettings): BackgammonState {
  return {
    settings,
    draws: 0,
    plies: 0,
    game: 0,
    score: [0, 0],
    scoreBefore: [0, 0],
    crawford: false,
    lastGame: null,
    ready: [false, false],
    stopped: false,
    board: startingBoard(),
    phase: 'opening',
    turn: null,
    dice: null,
    openingRolls: [],
    lastPlay: null,
    cube: { value: 1, owner: null },
    cubeOffer: null,
    resignation: null,
    declined: [],
  };
}

export function changesPosition({ type }: BackgammonFact): boolean {
  return type !== 'resignation-offered' && type !== 'resignation-declined' && type !== 'readied';
}

export function openerOf(dice: Dice): Seat {
  return dice[0] > dice[1] ? 0 : 1;
}

export function evolve(state: BackgammonState, fact: BackgammonFact): BackgammonState {
  const next = apply(state, fact);
  return next.declined.length > 0 && changesPosition(fact) ? { ...next, declined: [] } : next;
}

function drawsAfter(state: BackgammonState, n: number | undefined): number {
  return n === undefined ? state.draws : n + 1;
}

function withOpeningRoll(state: BackgammonState, dice: Dice | undefined, n: number | undefined): BackgammonState {
  return dice ? { ...state, draws: drawsAfter(state, n), openingRolls: [...state.openingRolls, dice] } : state;
}

/** Nearly every fact is a roll or a play, and naming the fields copies a state faster than spreading it. */
function copyOf(state: BackgammonState): { -readonly [Field in keyof BackgammonState]: BackgammonState[Field] } {
  return {
    settings: state.settings,
    draws: state.draws,
    plies: state.plies,
    game: state.game,
    score: state.score,
    scoreBefore: state.scoreBefore,
    crawford: state.crawford,
    lastGame: state.lastGame,
    ready: state.ready,
    stopped: state.stopped,
    board: state.board,
    phase: state.phase,
    turn: state.turn,
    dice: state.dice,
    openingRolls: state.openingRolls,
    lastPlay: state.lastPlay,
    cube: state.cube,
    cubeOffer: state.cubeOffer,
    resignation: state.resignation,
    declined: state.declined,
  };
}

function apply(state: BackgammonState, fact: BackgammonFact): BackgammonState {
  switch (fact.type) {
    case 'game-started': {
      const { game, score, crawford } = fact;
      const { draws, lastGame } = state;
      return { ...start(state.settings), draws, lastGame, game, score, scoreBefore: score, crawford };
    }
    case 'opening-rolled': {
      const rolled = withOpeningRoll(state, fact.dice, fact.n);
      if (isDouble(fact.dice)) return rolled;
      return { ...rolled, phase: 'to-move', turn: openerOf(fact.dice), dice: largerFirst(fact.dice) };
    }
    case 'doubled-automatically':
      return { ...withOpeningRoll(state, fact.dice, fact.n), cube: { value: fact.value, owner: null } };
    case 'rolled': {
      const next = copyOf(state);
      next.draws = drawsAfter(state, fact.n);
      next.phase = 'to-move';
      next.turn = fact.seat;
      next.dice = fact.dice;
      next.cubeOffer = null;
      return next;
    }
    case 'played': {
      const { seat, steps } = fact;
      const next = copyOf(state);
      next.board = fact.board ?? applySteps(state.board, seat, steps);
      next.lastPlay = state.dice && { seat, dice: state.dice, steps };
      next.plies = state.plies + 1;
      next.phase = 'to-roll';
      next.turn = otherSeat(seat);
      next.dice = null;
      return next;
    }
    case 'doubled': {
      const cubeOffer = { by: fact.seat, value: fact.value, beaver: false };
      return { ...state, phase: 'doubled', turn: fact.seat, dice: null, cubeOffer };
    }
    case 'beavered':
    case 'raccooned': {
      // Redoubling at once takes the offer before it. The cube goes to whoever beavered, and stays there.
      const owner = fact.type === 'beavered' ? fact.seat : state.cube.owner;
      const cubeOffer = { by: fact.seat, value: fact.value, beaver: true };
      return { ...state, phase: 'doubled', cube: { value: fact.value / 2, owner }, cubeOffer };
    }
    case 'taken': {
      const owner = state.cubeOffer?.beaver ? state.cube.owner : fact.seat;
      return { ...state, phase: 'to-roll', cube: { value: fact.value, owner }, cubeOffer: null };
    }
    case 'dropped':
      return { ...state, cubeOffer: null };
    case 'resignation-offered':
      return { ...state, resignation: { by: fact.seat, level: fact.level } };
    case 'resignation-declined': {
      const declined = state.resignation ? [...state.declined, state.resignation] : state.declined;
      return { ...state, resignation: null, declined };
    }
    case 'resignation-accepted':
      return { ...state, resignation: null };
    case 'position-set': {
      const { board, cube, turn } = fact;
      return { ...state, board, cube, turn, phase: 'to-roll', dice: null, cubeOffer: null, lastPlay: null };
    }
    case 'game-ended': {
      const { winner, points, reason, level } = fact;
      const score = withSeat(state.score, winner, state.score[winner] + points);
      const lastGame = { game: state.game, winner, points, reason, level };
      return { ...state, score, lastGame, phase: 'game-over', dice: null, cubeOffer: null, resignation: null };
    }
    case 'readied':
      return { ...state, ready: withSeat(state.ready, fact.seat, true) };
    case 'stopped':
      return { ...state, stopped: true };
  }
}
