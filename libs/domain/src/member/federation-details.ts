export const FIDE_SPEEDS = ['standard', 'rapid', 'blitz'] as const;
export type FideSpeed = (typeof FIDE_SPEEDS)[number];

/** What the club calls classical, or leaves open, is standard. */
export function fideSpeedOf(speed: string | null | undefined): FideSpeed {
  return speed === 'rapid' || speed === 'blitz' ? speed : 'standard';
}

/** In the order that decides between equal ratings (C.04.2). */
export const TITLES = ['GM', 'IM', 'WGM', 'FM', 'WIM', 'CM', 'WFM', 'WCM'] as const;
export type Title = (typeof TITLES)[number];

export interface OutsideRating {
  readonly kind: string;
  readonly speed: FideSpeed;
  /** `other` is a national rating or an estimate, which no report shows as FIDE's. */
  readonly source: 'fide' | 'other';
  readonly rating: number;
}

export interface FederationDetails {
  readonly fideId: string | null;
  readonly nationalId: string | null;
  /** "Last, First" for reports, where the club writes the name otherwise. */
  readonly fideName: string | null;
  readonly title: Title | null;
  /** Three letters, such as HUN. */
  readonly federation: string | null;
  readonly sex: 'm' | 'w' | null;
  readonly club: string | null;
  readonly outsideRatings: readonly OutsideRating[];
  /** Of no stated game, speed or source. */
  readonly outsideRating: number | null;
}

type Rated = Pick<FederationDetails, 'outsideRatings' | 'outsideRating'>;

export function fideRatingOf({ outsideRatings }: Pick<Rated, 'outsideRatings'>, speed: FideSpeed): number | null {
  return outsideRatings.find((each) => each.source === 'fide' && each.speed === speed)?.rating ?? null;
}

/** For placing and seeding: FIDE's, or else another of that game and speed, or else the one that names neither. */
export function outsideRatingOf(person: Rated, kind: string, speed: FideSpeed): number | null {
  const fitting = person.outsideRatings.filter((each) => each.kind === kind && each.speed === speed);
  return (fitting.find(({ source }) => source === 'fide') ?? fitting[0])?.rating ?? person.outsideRating;
}

/** One for each game, speed and source: the first that is given. Their order is fixed, so that lists compare. */
export function distinctRatings(ratings: readonly OutsideRating[]): OutsideRating[] {
  const keyOf = ({ kind, speed, source }: OutsideRating): string => `${kind} ${source} ${FIDE_SPEEDS.indexOf(speed)}`;
  const byKey = new Map(ratings.toReversed().map((each) => [keyOf(each), each]));
  return [...byKey]
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([, { kind, speed, source, rating }]) => ({ kind, speed, source, rating }));
}
