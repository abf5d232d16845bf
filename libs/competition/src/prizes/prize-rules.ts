/** These go by what the club knows of a person, and not by anything in the tournament. */
export type PersonalRule =
  /** `from` and `under` are ages as FIDE counts them: see `fitsRule`. */
  | { readonly type: 'age'; readonly from?: number; readonly under?: number }
  | { readonly type: 'sex'; readonly sex: 'm' | 'w' }
  | { readonly type: 'club'; readonly club: string };

export type PrizeRule =
  | { readonly type: 'place'; readonly place: number }
  | { readonly type: 'rating'; readonly from?: number; readonly under: number }
  | { readonly type: 'flight'; readonly section: 'main' | 'consolation' | 'last-chance' }
  | { readonly type: 'special'; readonly player: string | null }
  | PersonalRule;

/** A line of the standings. Players who share a place have the same rank. */
export interface Contender {
  readonly player: string;
  readonly rank: number;
  /** Where players on equal points are tied for money, whatever their tie-breaks. */
  readonly points?: number;
  readonly rating: number | null;
  readonly disqualified?: boolean;
  /** The player never came, or has a better entry, and so has a place but has not won it. */
  readonly absent?: boolean;
  /** The flight that the player has won. */
  readonly flight?: string;
  /** The `classOf` each personal rule that the player fits. */
  readonly classes?: readonly string[];
}

export function isPersonal(rule: PrizeRule): rule is PersonalRule {
  return rule.type === 'age' || rule.type === 'sex' || rule.type === 'club';
}

function clubKey(club: string): string {
  return club.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase();
}

/** The same for prizes that the same players compete for. */
export function classOf(rule: PrizeRule): string {
  switch (rule.type) {
    case 'rating':
    case 'age':
      return `${rule.type} ${rule.from ?? ''}-${rule.under ?? ''}`;
    case 'sex':
      return `sex ${rule.sex}`;
    case 'club':
      return `club ${clubKey(rule.club)}`;
    case 'flight':
      return `flight ${rule.section}`;
    default:
      return rule.type;
  }
}

export interface PersonalFacts {
  /** A date or a year. */
  readonly born: string | null;
  readonly sex: 'm' | 'w' | null;
  readonly club: string | null;
}

/** A junior is under the age on 1 January of the event's year, and a senior reaches it within that year. */
export function fitsRule(rule: PersonalRule, { born, sex, club }: PersonalFacts, year: number): boolean {
  if (rule.type === 'sex') return sex === rule.sex;
  if (rule.type === 'club') return club !== null && clubKey(club) === clubKey(rule.club);
  const reaches = year - Number(born?.slice(0, 4));
  return reaches >= (rule.from ?? 0) && reaches <= (rule.under ?? Infinity);
}

/** For a prize that goes to the best of a category. Nobody unrated is in a rating band. */
export function qualifiesFor(rule: PrizeRule, { rating, flight, classes }: Contender): boolean {
  if (rule.type === 'rating') return rating !== null && rating >= (rule.from ?? 0) && rating < rule.under;
  if (rule.type === 'flight') return flight === rule.section;
  return classes?.includes(classOf(rule)) ?? false;
}

/** Players on one rank, who fill the places down to `lastPlace`. */
export interface Tier {
  readonly rank: number;
  readonly players: readonly Contender[];
  readonly lastPlace: number;
}

export function tiersOf(standings: readonly Contender[]): Tier[] {
  const byRank = new Map<number, Contender[]>();
  for (const each of standings) byRank.set(each.rank, [...(byRank.get(each.rank) ?? []), each]);
  const ranks = [...byRank.keys()].sort((a, b) => a - b);
  return ranks.map((rank, index) => {
    const players = byRank.get(rank) ?? [];
    // A tier ends where the next begins: if two absent finalists are both second, third place still goes to the next
    // rank.
    return { rank, players, lastPlace: Math.min(rank + players.length, ranks[index + 1] ?? Infinity) - 1 };
  });
}
