import { pointsFor } from '@scorebook/competition';
import type { Team, TeamMatch, TeamRules } from '@scorebook/contracts';
import {
  boardScoresOf,
  countedResult,
  defaultOf,
  entryOf,
  findFixture,
  type FixtureState,
  type TournamentState,
} from '@scorebook/domain';
import { fromTenths, penaltyOf, scoringOf } from '@scorebook/formats-core';
import type { BySeat, Seat } from '@scorebook/games-core';
import type { PersonById } from '@scorebook/server-people';

export function teamRulesView({ rules: { teams } }: TournamentState): TeamRules | undefined {
  if (!teams) return undefined;
  const { colours, matchTenths, byeTenths, colourPreferences, coloursBySecondary } = teams;
  const points = { matchPoints: fromTenths(matchTenths), byeGamePoints: byeTenths / 10 };
  return { boards: colours.length, colours, ...points, colourPreferences, coloursBySecondary };
}

export function teamView(state: TournamentState, id: string, person: PersonById): Team | undefined {
  const squad = state.squads?.[id];
  const penalty = penaltyOf(entryOf(state, id));
  return (
    squad && {
      captain: squad.captain === null ? null : person(squad.captain),
      squad: squad.players.map((player) => ({ ...person(player), rating: state.ratings[player] ?? null })),
      penalty: penalty.matchPoints + penalty.gamePoints > 0 ? penalty : undefined,
    }
  );
}

function inPoints([first, second]: BySeat<number>): [number, number] {
  return [first / 10, second / 10];
}

/** Of a sealed line-up it tells only that it is in. */
export function teamMatchView(state: TournamentState, fixture: FixtureState): TeamMatch | undefined {
  const [{ team, seated }, result] = [fixture, countedResult(fixture)];
  if (!team) return undefined;
  const [{ sealed, boards, awards }, scores] = [team, boardScoresOf(state, fixture)];
  const unawarded = awards.length === 0 ? scores : boardScoresOf(state, { ...fixture, team: { ...team, awards: [] } });
  const gamePoints = (seat: Seat): number => scores.reduce((sum, { tenths }) => sum + (tenths?.[seat] ?? 0), 0) / 10;
  const matchPoints = (seat: Seat): number => {
    const [meeting, outcome] = [
      { opponent: '', colour: null },
      result?.winner === seated?.[seat] ? 'win' : 'loss',
    ] as const;
    return pointsFor(
      result?.type === 'played'
        ? { ...meeting, type: 'game', outcome: result.winner === null ? 'draw' : outcome }
        : { ...meeting, type: 'forfeit', outcome },
      scoringOf(state.rules),
    );
  };
  return {
    submitted: [boards !== null || sealed[0] !== null, boards !== null || sealed[1] !== null],
    boards: (boards?.fixtures ?? []).map((id, index) => {
      const [{ tenths = null, award } = {}, own] = [scores[index], unawarded[index]];
      const decided = own?.tenths && findFixture(state, id)?.passed !== 'cancelled';
      return {
        fixture: id,
        players: [boards?.lineUps[0][index] ?? null, boards?.lineUps[1][index] ?? null],
        colour: boards?.colours[index] === 'B' ? 'black' : 'white',
        points: tenths && inPoints(tenths),
        played: decided && own.tenths ? { points: inPoints(own.tenths), forfeit: !own.played } : null,
        awarded: award !== undefined,
      };
    }),
    unnumbered: boards?.unnumbered ?? false,
    gamePoints: [gamePoints(0), gamePoints(1)],
    matchPoints: result ? [matchPoints(0), matchPoints(1)] : null,
    defaulted: defaultOf(fixture)?.losers.slice() ?? null,
    awards: awards.length,
  };
}
