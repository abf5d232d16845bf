import { fixtureId, type EarlierPlace, type PlannedFixture, type Section, type Source } from './plan';

export function knockoutRounds(players: number): number {
  return Math.max(1, Math.ceil(Math.log2(players)));
}

/** Seeds from the top of the draw to the bottom, placed so that the best meet as late as they can. */
export function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  const size = 2 ** rounds;
  return seedOrder(rounds - 1).flatMap((seed) => [seed, size + 1 - seed]);
}

interface Numbering {
  readonly firstRound?: number;
  /** Added to each id. */
  readonly suffix?: string;
}

/** One section of a bracket, built round by round. */
class Flight {
  readonly fixtures: PlannedFixture[] = [];
  /** The losers of each round. */
  readonly waves: Source[][] = [];

  constructor(
    private readonly section: Section,
    private survivors: readonly Source[],
    private readonly numbering: Numbering = {},
  ) {}

  get winner(): Source {
    return this.survivors[0] ?? null;
  }

  /** Neighbours play each other until so many are left. */
  reduceTo(count: number): this {
    while (this.survivors.length > count) this.playRound(this.survivors);
    return this;
  }

  /**
   * Pairs each survivor with a newcomer from `wave`. Reversing every other wave puts a player in the other half from
   * whoever they beat last.
   */
  admit(wave: readonly Source[], upsideDown: boolean): this {
    const newcomers = upsideDown ? wave.toReversed() : wave;
    this.playRound(
      this.reduceTo(wave.length).survivors.flatMap((survivor, index) => [newcomers[index] ?? null, survivor]),
    );
    return this;
  }

  private playRound(sides: readonly Source[]): void {
    const { firstRound = 1, suffix = '' } = this.numbering;
    const round = firstRound + this.waves.length;
    const fixtures = Array.from({ length: sides.length / 2 }, (_, index): PlannedFixture => {
      const [section, board] = [this.section, index + 1];
      return {
        id: fixtureId(section, round, board) + suffix,
        section,
        round,
        board,
        sources: [sides[2 * index] ?? null, sides[2 * index + 1] ?? null],
      };
    });
    this.fixtures.push(...fixtures);
    this.waves.push(fixtures.map(({ id }) => ({ loserOf: id })));
    this.survivors = fixtures.map(({ id }) => ({ winnerOf: id }));
  }
}

/** A player's id, or the place that a player will come from. */
type Seed = string | EarlierPlace;

/** The byes go to the best seeds. */
function seededFlight(section: Section, seeded: readonly Seed[], numbering?: Numbering): Flight {
  const sources = seedOrder(knockoutRounds(seeded.length)).map((number): Source => {
    const seed = seeded[number - 1] ?? null;
    return typeof seed === 'string' ? { player: seed } : seed;
  });
  return new Flight(section, sources, numbering).reduceTo(1);
}

/** A flight for losers: the later they lost, the later they enter. */
function progressiveFlight(section: Section, [first = [], ...later]: readonly Source[][]): Flight {
  return later
    .reduce((flight, wave, index) => flight.admit(wave, index % 2 === 0), new Flight(section, first))
    .reduceTo(1);
}

// In each of these lists a fixture comes after those that feed it.

export function knockoutBracket(
  seeded: readonly Seed[],
  { thirdPlace = false, firstRound = 1 } = {},
): PlannedFixture[] {
  const main = seededFlight('main', seeded, { firstRound });
  const semifinalLosers = (thirdPlace && seeded.length > 3 && main.waves.at(-2)) || [];
  return [...main.fixtures, ...new Flight('third-place', semifinalLosers).reduceTo(1).fixtures];
}

export function playOffBracket(seeded: readonly string[], tie?: string): PlannedFixture[] {
  if (tie === undefined) return seededFlight('play-off', seeded).fixtures;
  return seededFlight('play-off', seeded, { suffix: tie }).fixtures.map((fixture) => ({ ...fixture, tie }));
}

export function doubleEliminationBracket(seeded: readonly string[]): PlannedFixture[] {
  const upper = seededFlight('main', seeded);
  const lower = progressiveFlight('lower', upper.waves);
  const [final, reset] = [fixtureId('final', 1, 1), fixtureId('final', 2, 1)];
  return [
    ...upper.fixtures,
    ...lower.fixtures,
    { id: final, section: 'final', round: 1, board: 1, sources: [upper.winner, lower.winner] },
    {
      id: reset,
      section: 'final',
      round: 2,
      board: 1,
      sources: [{ winnerOf: final }, { loserOf: final }],
      resets: final,
    },
  ];
}

/** Each flight takes everyone beaten in the one above before its final. */
export function consolationBracket(seeded: readonly string[], { lastChance = false } = {}): PlannedFixture[] {
  const main = seededFlight('main', seeded);
  const consolation = progressiveFlight('consolation', main.waves.slice(0, -1));
  const last = progressiveFlight('last-chance', lastChance ? consolation.waves.slice(0, -1) : []);
  return [main, consolation, last].flatMap(({ fixtures }) => fixtures);
}
