import {
  roundRobinRounds,
  suitsRoundRobin,
  tiebreaksFor,
  type PlannedFixture,
  type TrfTeams,
} from '@scorebook/competition';
import { setupFrom, type Squad, type TournamentRequest, type TournamentSetup } from '@scorebook/domain';
import { findFormat } from '@scorebook/formats';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import { teamSetup } from '@scorebook/teams';
import { bergerTableOf, cyclesOf, gamesIn, meetingOf, playersIn } from './schedule';
import type { IdOf, TrfSource } from './source';
import { ofEntrants, teamIdsIn } from './team-ids';

/** The games in the file and, if those follow a Berger table, the rest of it that is to come or was cancelled. */
export function roundRobinFixtures({ trf, notes }: TrfSource, idOf: IdOf): PlannedFixture[] {
  const games = gamesIn(trf.table, idOf);
  const unset = notes.teams?.unset.map(([round, ...teams]) => `${round} ${teams.map(idOf).sort().join(' ')}`) ?? [];
  const inFile = new Set([...games.map(meetingOf), ...unset]);
  const annulled = new Set(notes.annulled.map(idOf));
  const isKept = (fixture: PlannedFixture): boolean =>
    fixture.round > notes.round ||
    inFile.has(meetingOf(fixture)) ||
    playersIn(fixture).some((player) => annulled.has(player));
  const cycles = notes.rules.cycles ?? cyclesOf(trf);
  return bergerTableOf(trf, cycles, idOf)?.filter(isKept) ?? games;
}

export function squadsIn({ list }: TrfTeams, teamOf: IdOf, idOf: IdOf): Record<string, Squad> {
  return Object.fromEntries(
    list.map(({ id, squad }) => [teamOf(id), { captain: null, players: [...new Set(squad.map(idOf))] }]),
  );
}

export function ratingsIn({ trf }: TrfSource, idOf: IdOf): Record<string, number> {
  return Object.fromEntries(
    trf.table.players.flatMap(({ id, rating }) => (rating === null ? [] : [[idOf(id), rating]])),
  );
}

/** `id` is the new tournament's, from which those of its teams are made. */
export function trfSetup(source: TrfSource, idOf: IdOf, id = ''): Result<TournamentSetup> {
  const { trf, notes } = source;
  const terms = trf.teams?.table.teams;
  if (!trf.teams || !terms) return setupOfEntrants(source, idOf, setupFrom);
  const [{ primary, gameScoring, colourPreferences, coloursBySecondary }, teamOf] = [
    terms,
    teamIdsIn({ id }, trf, idOf),
  ];
  const ofTeams = {
    squads: squadsIn(trf.teams, teamOf, idOf),
    ratings: ratingsIn(source, idOf),
    scoring: trf.table.scoring,
    primaryScore: notes.rules.primaryScore ?? primary,
    teamRules: {
      colours: notes.teams?.colours ?? trf.teams.colours,
      matchPoints: trf.teams.table.scoring,
      byeGamePoints: gameScoring.pairingBye,
      colourPreferences,
      coloursBySecondary,
    },
  };
  return setupOfEntrants({ trf: ofEntrants(trf), notes }, teamOf, (request) => teamSetup({ ...request, ...ofTeams }));
}

/** Late entrants with a credit are left out, and the replay enters them. */
function setupOfEntrants(
  source: TrfSource,
  idOf: IdOf,
  setUp: (request: TournamentRequest) => Result<TournamentSetup>,
): Result<TournamentSetup> {
  const { trf, notes } = source;
  const { table } = trf;
  const roundRobin = findFormat(notes.rules.format)?.trf?.system === 'round-robin';
  const late = new Set(notes.credited.map(([player]) => String(player)));
  const tiebreaks = trf.tiebreaks.filter((code) =>
    tiebreaksFor(table.teams).some((each) => each === code && (!roundRobin || suitsRoundRobin(each))),
  );
  const cycles = notes.rules.cycles ?? cyclesOf(trf);
  const planned = notes.planned ?? Math.max(table.plannedRounds, 1);
  const setup = setUp({
    ...notes.rules,
    players: table.players.flatMap(({ id }) => (late.has(id) ? [] : idOf(id))),
    ratings: ratingsIn(source, idOf),
    rounds: planned,
    cycles,
    length: notes.rules.lengths?.at(-1),
    lengths: notes.rules.lengths
      ?.slice(0, -1)
      .slice(0, roundRobin ? roundRobinRounds(table.players.length, cycles) : planned),
    scoring: table.scoring,
    tiebreaks: tiebreaks.length > 0 ? tiebreaks : notes.rules.tiebreaks,
  });
  if (!setup.ok) return setup;
  const { rules } = setup.value;
  const last = roundRobin ? roundRobinFixtures(source, idOf).at(-1)?.round : undefined;
  // Pairs that are forbidden to the end stay so if rounds are added.
  const forbidden = trf.forbidden.map(({ players, firstRound, lastRound }) => ({
    players: players.map(idOf),
    firstRound,
    lastRound: lastRound < table.plannedRounds ? lastRound : LIMITS.swissRounds,
  }));
  return ok({ ...setup.value, rules: { ...rules, rounds: Math.max(last ?? rules.rounds, notes.round), forbidden } });
}
