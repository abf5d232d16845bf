import {
  fixtureId,
  roundRobinPlan,
  suitsRoundRobin,
  TIEBREAKS,
  toTenths,
  type Entrant,
  type PlannedFixture,
  type RoundEntry,
  type TrfTournament,
} from '@scorebook/competition';
import { LIMITS, ok, type Result } from '@scorebook/games-core';
import type { FixtureResult, TournamentEvent } from './events';
import type { Proceedings } from './proceedings';
import { type TournamentSetup } from './rules';
import { setupFrom } from './set-up';
import { settle } from './settle';
import { DRAW_RULES_VERSION } from './start';
import { fixturesOfRound, playerDue } from './state';

/** From a file's start number to the id of a member or a guest. */
export type IdOf = (startNumber: string) => string;

function roundsHeld({ table }: TrfTournament): number {
  return table.players[0]?.rounds.length ?? 0;
}

/** Each game once, from White's side, or from the lower start number's where the file gives no colours. */
function fixturesOf({ table }: TrfTournament, round: number, idOf: IdOf): PlannedFixture[] {
  const entryOf = ({ rounds }: Entrant): RoundEntry | null => rounds[round - 1] ?? null;
  const games = table.players.flatMap((player) => {
    const entry = entryOf(player);
    if (!entry || entry.type === 'bye') return [];
    const leads = entry.colour === null ? Number(player.id) < Number(entry.opponent) : entry.colour === 'white';
    return leads ? [[{ player: idOf(player.id) }, { player: idOf(entry.opponent) }] as const] : [];
  });
  const byes = table.players.flatMap((player) => {
    const entry = entryOf(player);
    return table.system === 'swiss' && entry?.type === 'bye' && entry.bye === 'pairing'
      ? [[{ player: idOf(player.id) }, null] as const]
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

/** The games in the file and, if those follow the Berger table, the rest of that table. */
function roundRobinFixtures(trf: TrfTournament, players: readonly string[], idOf: IdOf): PlannedFixture[] {
  const held = roundsHeld(trf);
  const played = Array.from({ length: held }, (_, round) => fixturesOf(trf, round + 1, idOf)).flat();
  const berger = roundRobinPlan(players, cyclesOf(trf));
  const key = ({ round, sources }: PlannedFixture): string => JSON.stringify([round, sources]);
  const planned = new Set(berger.map(key));
  return played.every((fixture) => planned.has(key(fixture)))
    ? [...played, ...berger.filter(({ round }) => round > held)]
    : played;
}

function cyclesOf({ table }: TrfTournament): 1 | 2 {
  return table.plannedRounds > table.players.length ? 2 : 1;
}

export function trfSetup(trf: TrfTournament, idOf: IdOf): Result<TournamentSetup> {
  const { table } = trf;
  const roundRobin = table.system === 'round-robin' && table.players.length <= LIMITS.roundRobinPlayers;
  const players = table.players.map(({ id }) => idOf(id));
  const tiebreaks = TIEBREAKS.filter((code) => trf.tiebreaks.includes(code) && (!roundRobin || suitsRoundRobin(code)));
  const setup = setupFrom({
    kind: 'chess',
    format: roundRobin ? 'round-robin' : 'swiss',
    players,
    ratings: Object.fromEntries(
      table.players.flatMap(({ id, rating }) => (rating === null ? [] : [[idOf(id), rating]])),
    ),
    rounds: Math.max(table.plannedRounds, 1),
    cycles: cyclesOf(trf),
    scoring: table.scoring,
    tiebreaks:
      tiebreaks.length > 0 ? trf.tiebreaks.filter((code) => tiebreaks.some((each) => each === code)) : undefined,
  });
  if (!setup.ok) return setup;
  const { rules } = setup.value;
  const rounds = roundRobin ? (roundRobinFixtures(trf, players, idOf).at(-1)?.round ?? rules.rounds) : rules.rounds;
  const forbidden = trf.forbidden.map((group) => ({ ...group, players: group.players.map(idOf) }));
  return ok({ ...setup.value, rules: { ...rules, rounds, forbidden } });
}

function resultOf(
  white: RoundEntry | null,
  black: RoundEntry | null,
  [first, second]: readonly [string, string],
): Pick<FixtureResult, 'type' | 'winner' | 'unrated'> | null {
  if (!white || !black || white.type === 'bye' || black.type === 'bye' || white.outcome === null) return null;
  const winner = white.outcome === 'win' ? first : black.outcome === 'win' ? second : null;
  if (white.type === 'game' && (winner !== null || white.outcome === 'draw'))
    return { type: 'played', winner, ...(white.unrated && { unrated: true }) };
  return { type: winner === null ? 'double-forfeit' : 'forfeit', winner };
}

/** Takes a tournament that was set up by `trfSetup` through the file's rounds as they were played, pairing nothing again. */
export function replayTrf(acts: Proceedings, trf: TrfTournament, idOf: IdOf): TournamentEvent[] {
  const { players: order, format } = acts.state;
  const swiss = format === 'swiss';
  const acceleration = trf.acceleration.map(({ points, players, ...rounds }) => ({
    ...rounds,
    players: players.map(idOf),
    tenths: toTenths(points),
  }));
  const fixtures = swiss ? [] : roundRobinFixtures(trf, order, idOf);
  acts.record({
    type: 'tournament.drawn',
    data: {
      rulesVersion: DRAW_RULES_VERSION,
      lot: null,
      order,
      fixtures,
      initialColour: trf.initialColour,
      acceleration,
    },
  });

  const roundsOf = new Map(trf.table.players.map(({ id, rounds }) => [idOf(id), rounds]));
  for (let round = 1; round <= roundsHeld(trf); round++) {
    const entryOf = (player: string): RoundEntry | null => roundsOf.get(player)?.[round - 1] ?? null;
    acts.record({
      type: 'tournament.round-published',
      data: { round, fixtures: swiss ? fixturesOf(trf, round, idOf) : [], manual: false, note: null },
    });
    for (const fixture of fixturesOfRound(acts.state, round)) {
      const [white = null, black = null] = fixture.sources.map((source) => playerDue(acts.state, source));
      if (white === null || black === null) {
        acts.record({
          type: 'tournament.fixture-passed',
          data: { fixture: fixture.id, players: [white, black], how: 'bye' },
        });
        continue;
      }
      const result = resultOf(entryOf(white), entryOf(black), [white, black]);
      acts.open(fixture, [white, black]);
      if (result)
        acts.record({
          type: 'tournament.result-recorded',
          data: { ...result, fixture: fixture.id, score: null, source: 'file', note: null, ownResult: false },
        });
    }
    for (const player of swiss ? order : []) {
      const entry = entryOf(player);
      if (entry?.type === 'bye' && (entry.bye === 'half' || entry.bye === 'full'))
        acts.record({ type: 'tournament.bye-set', data: { player, round, bye: entry.bye } });
    }
  }
  for (const { player, round, bye } of swiss ? trf.comingByes : [])
    acts.record({ type: 'tournament.bye-set', data: { player: idOf(player), round, bye } });
  return settle(acts);
}
