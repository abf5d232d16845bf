import type { RoundEntry } from '@scorebook/competition';
import {
  NO_TRAITS,
  rankedBy,
  roundEntryOf,
  scoringOf,
  tablePlaces,
  type Format,
  type Stage,
  type Table,
  type Traits,
} from '@scorebook/formats-core';
import { LIMITS, SEATS } from '@scorebook/games-core';
import { knockoutExits } from './knockout-exits';

const TRAITS: Traits = { ...NO_TRAITS, allPlayAll: true, fromFile: true };

/** Whether each game has a round's number, and nobody has two games in one round. */
function fitsRounds({ fixtures }: Stage): boolean {
  const main = fixtures.filter(({ section }) => section === 'main');
  const seats = main.flatMap(({ round, players }) => players.map((player) => `${round} ${player}`));
  return main.every(({ round }) => round > 0) && new Set(seats).size === seats.length;
}

function tableOf(stage: Stage): Table {
  const { throughRound, published } = stage;
  const inRounds = fitsRounds(stage);
  const rows = new Map(stage.entrants.map((id) => [id, [] as (RoundEntry | null)[]]));
  for (const fixture of stage.fixtures.toSorted((a, b) => a.round - b.round)) {
    if (fixture.section !== 'main' || (fixture.round || published) > throughRound) continue;
    for (const seat of SEATS) {
      const [row = [], entry] = [rows.get(fixture.players[seat] ?? ''), roundEntryOf(stage, fixture, seat)];
      if (entry && entry.type !== 'bye') row[inRounds ? fixture.round - 1 : row.length] = { ...entry, colour: null };
    }
  }
  for (const [id, row] of rows) {
    for (const [round, bye] of Object.entries(stage.entryOf(id)?.byes ?? {})) {
      const at = Number(round) - 1;
      if (at < throughRound) row[inRounds ? at : row.length] ??= { type: 'bye', bye };
    }
  }
  const length = Math.max(0, ...[...rows.values()].map((row) => row.length));
  const players = [...rows].map(([id, row]) => ({
    id,
    rating: stage.entryOf(id)?.rating ?? null,
    rounds: Array.from({ length }, (_, index) => row[index] ?? null),
  }));
  const table: Table = { system: 'round-robin', players, scoring: scoringOf(stage.rules), plannedRounds: length };
  return inRounds ? table : { ...table, byGame: true };
}

/** The games of a spreadsheet, of which nobody knows how they were paired. */
export const listed: Format = {
  id: 'listed',
  rules: {},
  mostEntrants: LIMITS.tournamentPlayers,
  traits: () => TRAITS,
  usualRounds: () => 0,
  // A list names no tie-breaks, so equal points share a place until an arbiter sets some.
  usualTiebreaks: () => [],
  plan: () => ({ fixtures: [] }),
  tables: (stage) => [tableOf(stage)],

  standings(stage) {
    const places = tablePlaces(stage, tableOf(stage));
    const exits = stage.throughRound >= stage.published && knockoutExits(stage);
    return exits ? rankedBy(stage, places, (a, b) => (exits.get(a.player) ?? 0) - (exits.get(b.player) ?? 0)) : places;
  },
};
