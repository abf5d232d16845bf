import { LIMITS, otherSeat, type Chance, type GameEnded, type Seat } from '@scorebook/games-core';
import { DRAW, WIN, type SeriesFact } from './model';
import { seatOfSide, sideOfSeat, type SeriesState } from './state';
import type { Ending, TurnRules } from './turn-rules';

export function gameEnded(winner: Seat | null, reason: string): GameEnded {
  return { type: 'game-ended', winner, points: winner === null ? DRAW : WIN, reason };
}

export function endedBy(colours: { readonly first: Seat }, { winner, reason, repeated }: Ending): GameEnded {
  return { ...gameEnded(winner === null ? null : seatOfSide(colours, winner), reason), ...(repeated && { repeated }) };
}

function nextGame<Play>(rules: TurnRules<Play>, { settings, game }: SeriesState<Play>, chance: Chance): SeriesFact[] {
  const started = { type: 'game-started', game: game + 1, first: game % 2 === 0 ? 0 : 1 } as const;
  const deck = rules.deck(settings);
  if (!deck) return [{ ...started, position: settings.position }];

  // Both games of a pair ask for the same draw, and so get the same opening.
  const n = Math.floor(game / 2);
  const index = chance.lot(n, deck.size);
  const { number, position, moves } = deck.at(index);
  return [
    { ...started, position },
    { type: 'opening-drawn', n, index, number },
    ...moves.map((move, ply): SeriesFact => ({
      type: 'moved',
      seat: seatOfSide(started, ply % 2 === 0 ? 0 : 1),
      move,
      drawn: true,
    })),
  ];
}

export function advance<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, chance: Chance): SeriesFact[] {
  if (!state.inPlay) return state.game < state.settings.length ? nextGame(rules, state, chance) : [];
  const ending = rules.ending(state.line.end);
  if (ending) return [endedBy(state, ending)];
  return state.ply >= LIMITS.pliesPerGame ? [gameEnded(null, 'ply-limit')] : [];
}

export function timeOut<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, seat: Seat): SeriesFact[] {
  const opponent = otherSeat(seat);
  return [
    rules.canWin(state.line.end, sideOfSeat(state, opponent))
      ? gameEnded(opponent, 'time')
      : gameEnded(null, 'time-draw'),
  ];
}
