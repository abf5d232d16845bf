import {
  leader,
  otherSeat,
  withSeat,
  type BySeat,
  type GameEnded,
  type Outcome,
  type Seat,
} from '@scorebook/games-core';
import { Line } from './line';
import type { SeriesFact, SeriesSettings } from './model';
import type { Side, TurnRules } from './turn-rules';

export interface SeriesState<Play> {
  readonly settings: SeriesSettings;
  readonly game: number;
  readonly inPlay: boolean;
  readonly first: Seat;
  readonly line: Line<Play>;
  readonly ply: number;
  /** Where the line began. The turn and the move's number are counted from there, so a table replays no move. */
  readonly origin: { readonly line: Line<Play>; readonly ply: number };
  readonly opening: number | null;
  readonly drawOffer: Seat | null;
  /** The ply at which each seat last offered a draw. */
  readonly offeredAt: BySeat<number | null>;
  /** Who has moved in this game. A move that the lot made is nobody's. */
  readonly moved: BySeat<boolean>;
  /** The most players who have moved in any one game. */
  readonly movers: number;
  readonly score: BySeat<number>;
  readonly lastGame: {
    readonly game: number;
    readonly first: Seat;
    readonly ended: GameEnded;
    readonly line: Line<Play>;
  } | null;
}

function lineFrom<Play>(
  rules: TurnRules<Play>,
  { variant, options }: SeriesSettings,
  position: string | null,
  ply = 0,
): Pick<SeriesState<Play>, 'line' | 'origin'> {
  const line = Line.from(() => {
    const begun = rules.begin(variant, position, options);
    if (!begun.ok) throw new Error(`A recorded position cannot be set up: ${begun.refusal.code}`);
    return begun.value;
  });
  return { line, origin: { line, ply } };
}

const NEW_GAME = { ply: 0, opening: null, drawOffer: null, offeredAt: [null, null], moved: [false, false] } as const;

export function start<Play>(rules: TurnRules<Play>, settings: SeriesSettings): SeriesState<Play> {
  return {
    settings,
    ...NEW_GAME,
    game: 0,
    inPlay: false,
    first: 0,
    ...lineFrom(rules, settings, settings.position),
    movers: 0,
    score: [0, 0],
    lastGame: null,
  };
}

export function evolve<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, fact: SeriesFact): SeriesState<Play> {
  switch (fact.type) {
    case 'game-started':
      return {
        ...state,
        ...NEW_GAME,
        game: fact.game,
        inPlay: true,
        first: fact.first,
        ...lineFrom(rules, state.settings, fact.position),
      };
    case 'opening-drawn':
      return { ...state, opening: fact.number };
    case 'moved': {
      // Moving declines the opponent's offer, and leaves one's own standing.
      const drawOffer = state.drawOffer === fact.seat ? fact.seat : null;
      const moved = fact.drawn ? state.moved : withSeat(state.moved, fact.seat, true);
      return {
        ...state,
        moved,
        movers: Math.max(state.movers, Number(moved[0]) + Number(moved[1])),
        line: state.line.extend((play) => rules.apply(play, fact.move)),
        ply: state.ply + 1,
        drawOffer,
      };
    }
    case 'set-up':
      return { ...state, ...lineFrom(rules, state.settings, fact.position, state.ply) };
    case 'draw-offered':
      return { ...state, drawOffer: fact.seat, offeredAt: withSeat(state.offeredAt, fact.seat, state.ply) };
    case 'draw-declined':
    case 'draw-accepted':
    case 'draw-claimed':
    case 'resigned':
      return { ...state, drawOffer: null };
    case 'game-ended': {
      const gained = (seat: Seat): number => state.score[seat] + (fact.winner === otherSeat(seat) ? 0 : fact.points);
      const { game, first, line } = state;
      return {
        ...state,
        inPlay: false,
        drawOffer: null,
        score: [gained(0), gained(1)],
        lastGame: { game, first, line, ended: fact },
      };
    }
  }
}

export function seatOfSide({ first }: { readonly first: Seat }, side: Side): Seat {
  return side === 0 ? first : otherSeat(first);
}

export function sideOfSeat({ first }: { readonly first: Seat }, seat: Seat): Side {
  return seat === first ? 0 : 1;
}

/** The side to move, and the number that a score sheet gives its move. */
export function turnOf<Play>(
  rules: TurnRules<Play>,
  { origin, ply }: SeriesState<Play>,
): { side: Side; number: number } {
  const first = origin.line.end;
  const plies = rules.sideToMove(first) + ply - origin.ply;
  return { side: plies % 2 === 0 ? 0 : 1, number: rules.moveNumber(first) + Math.floor(plies / 2) };
}

export function seatOnTurn<Play>(rules: TurnRules<Play>, state: SeriesState<Play>): Seat | null {
  return state.inPlay ? seatOfSide(state, turnOf(rules, state).side) : null;
}

/** All the games are played, also once one player cannot be caught. */
export function outcomeOf<Play>({ settings, inPlay, game, score, lastGame }: SeriesState<Play>): Outcome | null {
  if (inPlay || game < settings.length || !lastGame) return null;
  return { winner: leader(score), reason: settings.length === 1 ? lastGame.ended.reason : 'points' };
}
