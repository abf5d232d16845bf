import { roundRobinRounds, suitsRoundRobin, TIEBREAKS, type PlannedFixture } from '@scorebook/competition';
import { setupFrom, type TournamentSetup } from '@scorebook/domain';
import { findFormat } from '@scorebook/formats';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import { bergerTableOf, cyclesOf, gamesIn, meetingOf, playersIn } from './schedule';
import type { IdOf, TrfSource } from './source';

/** The games in the file and, if those follow a Berger table, the rest of it that is to come or was cancelled. */
export function roundRobinFixtures({ trf, notes }: TrfSource, idOf: IdOf): PlannedFixture[] {
  const games = gamesIn(trf.table, idOf);
  const inFile = new Set(games.map(meetingOf));
  const annulled = new Set(notes.annulled.map(idOf));
  const isKept = (fixture: PlannedFixture): boolean =>
    fixture.round > notes.round ||
    inFile.has(meetingOf(fixture)) ||
    playersIn(fixture).some((player) => annulled.has(player));
  const cycles = notes.rules.cycles ?? cyclesOf(trf);
  return bergerTableOf(trf, cycles, idOf)?.filter(isKept) ?? games;
}

/** Late entrants with a credit are left out, and `replayTrf` enters them. */
export function trfSetup(source: TrfSource, idOf: IdOf): Result<TournamentSetup> {
  const { trf, notes } = source;
  const { table } = trf;
  const roundRobin = findFormat(notes.rules.format)?.trf?.system === 'round-robin';
  const late = new Set(notes.credited.map(([player]) => String(player)));
  const tiebreaks = trf.tiebreaks.filter((code) =>
    TIEBREAKS.some((each) => each === code && (!roundRobin || suitsRoundRobin(each))),
  );
  const cycles = notes.rules.cycles ?? cyclesOf(trf);
  const planned = notes.planned ?? Math.max(table.plannedRounds, 1);
  const setup = setupFrom({
    ...notes.rules,
    players: table.players.flatMap(({ id }) => (late.has(id) ? [] : idOf(id))),
    ratings: Object.fromEntries(
      table.players.flatMap(({ id, rating }) => (rating === null ? [] : [[idOf(id), rating]])),
    ),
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
