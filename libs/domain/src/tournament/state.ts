import { knockoutStandings, type PlannedFixture, type Source, type Standing } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';
import type { FixtureResult, TournamentSetup } from './events';

export interface FixtureState extends PlannedFixture {
  readonly status: 'waiting' | 'open' | 'done';
  /** Fixed when the fixture opens. Until then its sources say who is due. */
  readonly seated: BySeat<string> | null;
  readonly match: string | null;
  /** How many matches the fixture has had; a correction can void one and open another. */
  readonly openings: number;
  readonly winner: string | null;
  readonly result: FixtureResult | null;
  readonly corrected: boolean;
  /** The matches that were drawn, and so replayed. */
  readonly drawn: readonly string[];
}

export interface TournamentState extends TournamentSetup {
  readonly id: string;
  readonly status: 'draft' | 'running' | 'finished' | 'discarded';
  /** In order of rounds, so that a fixture comes after those that feed it. */
  readonly fixtures: readonly FixtureState[];
  readonly indexById: Readonly<Record<string, number>>;
  readonly createdAt: string;
}

export function findFixture({ fixtures, indexById }: TournamentState, id: string): FixtureState | undefined {
  return Object.hasOwn(indexById, id) ? fixtures[indexById[id] ?? -1] : undefined;
}

export function isBye({ sources }: PlannedFixture): boolean {
  return sources.includes(null);
}

function playerFrom(state: TournamentState, source: Source): string | null {
  if (source === null) return null;
  return 'player' in source ? source.player : (findFixture(state, source.winnerOf)?.winner ?? null);
}

export function playersOf(state: TournamentState, { seated, sources }: FixtureState): BySeat<string | null> {
  return seated ?? [playerFrom(state, sources[0]), playerFrom(state, sources[1])];
}

export function lengthOf({ lengths }: TournamentState, { round }: FixtureState): number {
  return lengths[round - 1] ?? 1;
}

/** For each fixture, the later ones whose players are seated because of its result, nearest first. */
export function dependentsByFixture({ fixtures }: TournamentState): Map<string, FixtureState[]> {
  const dependents = new Map<string, FixtureState[]>();
  for (const fixture of fixtures.toReversed()) {
    if (!fixture.seated) continue;
    for (const source of fixture.sources) {
      if (source && 'winnerOf' in source)
        dependents.set(source.winnerOf, [fixture, ...(dependents.get(fixture.id) ?? [])]);
    }
  }
  return dependents;
}

export function championOf({ status, fixtures }: TournamentState): string | null {
  return status === 'finished' ? (fixtures.at(-1)?.winner ?? null) : null;
}

export function standingsOf(state: TournamentState): Standing[] {
  const fixtures = state.fixtures.map((fixture) => ({
    round: fixture.round,
    winner: fixture.winner,
    players: playersOf(state, fixture),
    bye: isBye(fixture),
  }));
  return knockoutStandings(state.players, fixtures);
}
