import { fixtureId, type PlannedFixture } from './plan';

type Table = (readonly [white: number, black: number])[][];

/** FIDE's Berger table (C.05, Annex 1) for an even number of players, numbered from 1. */
function bergerTable(size: number): Table {
  const wrap = (number: number): number => ((number + size - 2) % (size - 1)) + 1;
  return Array.from({ length: size - 1 }, (_, round) => {
    const pivot = (((round * size) / 2) % (size - 1)) + 1;
    const others = Array.from(
      { length: size / 2 - 1 },
      (_, index) => [wrap(pivot + index + 1), wrap(pivot - index - 1)] as const,
    );
    return [round % 2 === 0 ? ([pivot, size] as const) : ([size, pivot] as const), ...others];
  });
}

/** Exchanging the first cycle's last two rounds keeps anyone from having one colour three times running. */
function twice(table: Table): Table {
  const first = [...table.slice(0, -2), ...table.slice(-2).reverse()];
  return [...first, ...table.map((round) => round.map(([white, black]) => [black, white] as const))];
}

export function roundRobinRounds(players: number, cycles: number): number {
  return (players - 1 + (players % 2)) * cycles;
}

/** In an odd field, whoever would meet the missing last number has no fixture. A fixture's id is the same either way. */
export function roundRobinPlan(players: readonly string[], cycles: 1 | 2): PlannedFixture[] {
  const single = bergerTable(players.length + (players.length % 2));
  return (cycles === 2 ? twice(single) : single).flatMap((pairs, index) =>
    pairs.flatMap(([white, black], seat): PlannedFixture[] => {
      const [first, second, round] = [players[white - 1], players[black - 1], index + 1];
      if (first === undefined || second === undefined) return [];
      return [
        {
          id: fixtureId('main', round, seat + 1),
          section: 'main',
          round,
          board: seat + 1 - (players.length % 2),
          sources: [{ player: first }, { player: second }],
        },
      ];
    }),
  );
}
