import {
  inPoints,
  scoreOf,
  standingsOf,
  streamOf,
  tournament,
  winnerOf,
  type MatchState,
  type Origin,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';

type Labels = ReadonlyMap<string, string>;

interface Labelled {
  readonly id: string;
  /** A name that nothing vouches for. */
  readonly label: string | null;
}

export interface MatchOutcome {
  readonly kind: string;
  readonly origin: Origin;
  readonly players: readonly Labelled[];
  readonly score: readonly [number, number] | null;
  readonly result: { readonly winner: string | null; readonly reason: string } | null;
}

export interface TournamentOutcome extends Labelled {
  readonly status: TournamentState['status'];
  readonly standings: readonly (Pick<Standing, 'player' | 'rank' | 'points' | 'tiebreaks'> & Pick<Labelled, 'label'>)[];
}

export function matchOutcome(state: MatchState, labels: Labels): MatchOutcome {
  const { game, origin, players, result } = state;
  const score = scoreOf(state);
  return {
    kind: game.kind,
    origin,
    players: players.map((id) => ({ id, label: labels.get(id) ?? null })),
    score: score && inPoints(game, score),
    result: result && { winner: winnerOf(state), reason: result.reason },
  };
}

export function tournamentOutcome(state: TournamentState, labels: Labels): TournamentOutcome {
  const { id, status } = state;
  const standings = (status === 'draft' ? [] : standingsOf(state)).map(({ player, rank, points, tiebreaks }) => ({
    player,
    label: labels.get(player) ?? null,
    rank,
    points,
    tiebreaks,
  }));
  return { id, label: labels.get(streamOf(tournament, id)) ?? null, status, standings };
}
