/** A `board` is one game of a team match. */
export type Section = 'main' | 'third-place' | 'lower' | 'final' | 'consolation' | 'last-chance' | 'play-off' | 'board';

/** A place in the stage before, from 1, within its group if that stage has groups. */
export interface EarlierPlace {
  readonly group?: string;
  readonly place: number;
}

/** Who fills one side of a fixture. Null is an empty slot of the draw. */
export type Source =
  { readonly player: string } | { readonly winnerOf: string } | { readonly loserOf: string } | EarlierPlace | null;

export interface PlannedFixture {
  readonly id: string;
  readonly section: Section;
  /** Both from 1, within the section. */
  readonly round: number;
  readonly board: number;
  readonly sources: readonly [Source, Source];
  /** Played only if the first side of this fixture lost it. Otherwise that fixture's winner passes through. */
  readonly resets?: string;
  /** Its index among the tournament's stages. Left out for the first. */
  readonly stage?: number;
  readonly group?: string;
  /** Tells a stage's play-offs apart, where it can have several. */
  readonly tie?: string;
  /** Of a board: the id of its team match. */
  readonly within?: string;
}

const ID_LETTERS: Readonly<Record<Section, string>> = {
  main: 'r',
  'third-place': 't',
  lower: 'l',
  final: 'f',
  consolation: 'c',
  'last-chance': 'x',
  'play-off': 'p',
  board: 'g',
};

export function fixtureId(section: Section, round: number, board: number): string {
  return `${ID_LETTERS[section]}${round}b${board}`;
}

/** The id of the fixture that a side waits for. */
export function feederOf(source: Source): string | null {
  if (source === null || 'player' in source || 'place' in source) return null;
  return 'winnerOf' in source ? source.winnerOf : source.loserOf;
}
