import {
  chooseGame,
  lengthOf,
  matchAbove,
  UNKNOWN_DATE,
  type FixtureResult,
  type MatchEvent,
  type PlayOrder,
  type SeatedFixture,
  type TournamentState,
} from '@scorebook/domain';
import { SEATS, type BySeat } from '@scorebook/games-core';
import type { ResultBySeat } from '@scorebook/records';

export type FixtureOutcome = Pick<FixtureResult, 'type' | 'winner'> & Partial<FixtureResult>;

export function outcomeFrom({ winner, forfeit, score, losers }: ResultBySeat, players: BySeat<string>): FixtureOutcome {
  return {
    type: !forfeit ? 'played' : winner === null ? 'double-forfeit' : 'forfeit',
    winner: winner === null ? null : players[winner],
    score: forfeit ? null : score,
    ...(losers && { losers: losers.toSorted().map((seat) => players[seat]) }),
  };
}

export function resultBySeat({ type, winner, score, losers }: FixtureOutcome, players: BySeat<string>): ResultBySeat {
  return {
    winner: SEATS.find((seat) => players[seat] === winner) ?? null,
    forfeit: type !== 'played',
    score: score ?? null,
    ...(losers && { losers: SEATS.filter((seat) => losers.includes(players[seat])) }),
  };
}

/** The whole match of a fixture that came with its result. Nobody will play it here, so it gets no dice and no clock. */
export function playedMatch(
  state: TournamentState,
  fixture: SeatedFixture,
  { actor, order, playedOn }: { readonly actor: string; readonly order?: PlayOrder; readonly playedOn: string | null },
): MatchEvent[] {
  const { kind, variant, options } = state;
  const chosen = chooseGame({ kind, variant, options, length: lengthOf(state, fixture) });
  const result = fixture.results.at(-1);
  if (!chosen.ok || !result) throw new Error(`Fixture ${fixture.id} of ${state.id} cannot have been played`);
  const [{ id, round, seated: players }, { section }] = [fixture, matchAbove(state, fixture)];
  const { winner, forfeit, score } = resultBySeat(result, players);
  return [
    {
      type: 'match.created',
      data: {
        kind,
        rulesVersion: chosen.value.game.rulesVersion,
        settings: chosen.value.settings,
        players,
        origin: 'result-only',
        oneDevice: false,
        challenger: null,
        fixture: { tournament: state.id, fixture: id, section, round },
        commitment: null,
      },
    },
    {
      type: 'match.result-entered',
      data: {
        winner,
        score,
        losers: result.losers,
        forfeit: forfeit || undefined,
        unrated: result.unrated,
        playedOn: playedOn ?? UNKNOWN_DATE,
        order,
        note: null,
        ownMatch: players.includes(actor),
      },
    },
  ];
}
