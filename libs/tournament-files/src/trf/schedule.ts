import {
  fixtureId,
  roundRobinPlan,
  roundRobinRounds,
  type Crosstable,
  type PlannedFixture,
  type TrfSchedule,
  type TrfTournament,
} from '@scorebook/competition';
import { LIMITS } from '@scorebook/games-core';
import type { IdOf } from './source';

export function roundsHeld({ players }: Crosstable): number {
  return players[0]?.rounds.length ?? 0;
}

export function isRoundRobin({ system, players }: Crosstable): boolean {
  return system === 'round-robin' && players.length <= LIMITS.roundRobinPlayers;
}

export function playersIn({ sources }: PlannedFixture): string[] {
  return sources.flatMap((source) => (source && 'player' in source ? source.player : []));
}

/** Each game once, from White's side, or from the lower start number's where the file gives no colours. */
export function fixturesOf(table: Crosstable, round: number, idOf: IdOf): PlannedFixture[] {
  const games = table.players.flatMap(({ id, rounds }) => {
    const entry = rounds[round - 1];
    if (!entry || entry.type === 'bye') return [];
    const leads = entry.colour === null ? Number(id) < Number(entry.opponent) : entry.colour === 'white';
    return leads ? [[{ player: idOf(id) }, { player: idOf(entry.opponent) }] as const] : [];
  });
  const byes = table.players.flatMap(({ id, rounds }) => {
    const entry = rounds[round - 1];
    return table.system === 'swiss' && entry?.type === 'bye' && entry.bye === 'pairing'
      ? [[{ player: idOf(id) }, null] as const]
      : [];
  });
  return [...games, ...byes].map((sources, index) => ({
    id: fixtureId('main', round, index + 1),
    section: 'main',
    round,
    board: index + 1,
    sources,
  }));
}

/** The same for either order of the players, who may have sat the other way round. */
export function meetingOf(fixture: PlannedFixture): string {
  return `${fixture.round} ${playersIn(fixture).sort().join(' ')}`;
}

function tableOf(players: readonly string[], schedule: TrfSchedule | undefined): PlannedFixture[] {
  if (schedule !== 'berger-double') return roundRobinPlan(players, schedule ? 2 : 1);
  const cycle = roundRobinRounds(players.length, 1);
  return [...roundRobinPlan(players, 1), ...roundRobinPlan(players, 2).filter(({ round }) => round > cycle)];
}

/** The first of these Berger tables that has all the games. */
export function scheduleFitting(
  players: readonly string[],
  games: readonly PlannedFixture[],
  schedules: readonly (TrfSchedule | undefined)[],
): TrfSchedule | undefined {
  const fits = (schedule: TrfSchedule | undefined): boolean => {
    const planned = new Set(tableOf(players, schedule).map(meetingOf));
    return games.every((game) => planned.has(meetingOf(game)));
  };
  const found = schedules.findIndex(fits);
  return found < 0 ? 'custom' : schedules[found];
}

export function cyclesOf({ table, schedule }: TrfTournament): 1 | 2 {
  return schedule?.endsWith('double') || table.plannedRounds > table.players.length ? 2 : 1;
}

export function gamesIn(table: Crosstable, idOf: IdOf): PlannedFixture[] {
  return Array.from({ length: roundsHeld(table) }, (_, round) => fixturesOf(table, round + 1, idOf)).flat();
}

/** The whole of the Berger table that a round robin's games follow, or null if they follow none. */
export function bergerTableOf(trf: TrfTournament, cycles: number, idOf: IdOf): PlannedFixture[] | null {
  const players = trf.table.players.map(({ id }) => idOf(id));
  const doubles: TrfSchedule[] = ['fide-double', 'berger-double'];
  if (trf.schedule === 'berger-double') doubles.reverse();
  const schedule = scheduleFitting(players, gamesIn(trf.table, idOf), cycles === 1 ? [undefined] : doubles);
  return schedule === 'custom' || trf.schedule === 'custom' ? null : tableOf(players, schedule);
}
