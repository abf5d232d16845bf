/** Who fills one side of a fixture. Null is an empty slot of the draw. */
export type Source = { readonly player: string } | { readonly winnerOf: string } | null;

export interface PlannedFixture {
  readonly id: string;
  readonly round: number;
  readonly board: number;
  readonly sources: readonly [Source, Source];
}

export function knockoutRounds(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(players)));
}

/** Seeds from the top of the draw to the bottom, placed so that the best meet as late as they can. */
function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  const size = 2 ** rounds;
  return seedOrder(rounds - 1).flatMap((seed) => [seed, size + 1 - seed]);
}

function fixtureId(round: number, board: number): string {
  return `r${round}b${board}`;
}

/** Every fixture of a knockout, round by round. The byes go to the best seeds. */
export function knockoutBracket(seeded: readonly string[]): PlannedFixture[] {
  const rounds = knockoutRounds(seeded.length);
  const fixtures: PlannedFixture[] = [];
  let sources = seedOrder(rounds).map((seed): Source => {
    const player = seeded[seed - 1];
    return player === undefined ? null : { player };
  });
  for (let round = 1; round <= rounds; round++) {
    const winners: Source[] = [];
    for (let board = 1; board <= sources.length / 2; board++) {
      const id = fixtureId(round, board);
      fixtures.push({ id, round, board, sources: [sources[2 * board - 2] ?? null, sources[2 * board - 1] ?? null] });
      winners.push({ winnerOf: id });
    }
    sources = winners;
  }
  return fixtures;
}
