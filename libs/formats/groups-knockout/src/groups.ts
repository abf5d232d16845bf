import { fixtureId, type PlannedFixture } from '@scorebook/competition';
import type { Field, Stage, StageFixture } from '@scorebook/formats-core';
import type { RoundRobinRules } from '@scorebook/formats-round-robin';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const ALL_PLAY_ALL: RoundRobinRules = { cycles: 1, league: false };

/** A to Z, then AA, AB and so on. */
export function groupName(index: number): string {
  const before = index < LETTERS.length ? '' : groupName(Math.floor(index / LETTERS.length) - 1);
  return before + LETTERS.charAt(index % LETTERS.length);
}

/** Deals the seeds to groups A, B, C, then C, B, A, and so on. With a lot, each row is shuffled before it is dealt. */
export function snake<Entrant>(seeds: readonly Entrant[], count: number, lot?: Field<unknown>['lot']): Entrant[][] {
  const groups = Array.from({ length: count }, (): Entrant[] => []);
  for (let row = 0; row * count < seeds.length; row++) {
    const inOrder = seeds.slice(row * count, (row + 1) * count);
    (lot?.(`row ${row + 1}`, inOrder) ?? inOrder).forEach((seed, at) =>
      groups[row % 2 === 0 ? at : count - 1 - at]?.push(seed),
    );
  }
  return groups;
}

/** Numbers the boards of each round through all groups, after those of the `existing` fixtures. */
export function onSharedBoards(
  fixtures: readonly PlannedFixture[],
  existing: readonly PlannedFixture[] = [],
): PlannedFixture[] {
  const boards = new Map<number, number>();
  for (const { section, round, board } of existing)
    if (section === 'main') boards.set(round, Math.max(board, boards.get(round) ?? 0));
  return fixtures
    .toSorted((a, b) => a.round - b.round)
    .map((fixture) => {
      const board = (boards.get(fixture.round) ?? 0) + 1;
      boards.set(fixture.round, board);
      return { ...fixture, id: fixtureId('main', fixture.round, board), board };
    });
}

export interface Group {
  /** Undefined before the draw, when all entrants are in one list. */
  readonly name: string | undefined;
  /** The group as a round robin of its own. */
  readonly stage: Stage<RoundRobinRules>;
}

export function groupsOf(whole: Stage): Group[] {
  const rules = { ...whole.rules, ...ALL_PLAY_ALL };
  if (whole.fixtures.length === 0) return [{ name: undefined, stage: { ...whole, rules } }];
  const groups = new Map<string | undefined, { entrants: string[]; fixtures: StageFixture[] }>();
  const entrantsWith = new Map<string | null, string[]>();
  for (const fixture of whole.fixtures) {
    const group = groups.get(fixture.group) ?? { entrants: [], fixtures: [] };
    groups.set(fixture.group, group);
    group.fixtures.push(fixture);
    for (const player of fixture.players) entrantsWith.set(player, group.entrants);
  }
  for (const entrant of whole.entrants) entrantsWith.get(entrant)?.push(entrant);
  return [...groups].map(([name, group]) => ({ name, stage: { ...whole, ...group, rules } }));
}
