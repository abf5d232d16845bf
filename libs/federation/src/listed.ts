import type { Details } from '@scorebook/domain';
import { distinctRatings, FIDE_SPEEDS, type FederationDetails, type FideSpeed } from '@scorebook/domain/federation';

/** A line of FIDE's list. */
export interface Listed extends Pick<FederationDetails, 'title' | 'federation' | 'sex'> {
  readonly id: string;
  readonly name: string;
  readonly born: number | null;
  readonly ratings: Readonly<Record<FideSpeed, number | null>>;
}

export type ListedDetails = Pick<
  Details,
  'fideId' | 'fideName' | 'title' | 'federation' | 'sex' | 'born' | 'outsideRatings'
>;

/**
 * The list is the authority on FIDE's ratings of the `speeds` that it has, and on name, title and federation. A sex or
 * birth date that the club knows stays.
 */
export function detailsFromList(
  listed: Listed,
  own: Partial<ListedDetails> = {},
  speeds: readonly FideSpeed[] = FIDE_SPEEDS,
): ListedDetails {
  const kept = own.outsideRatings?.filter(({ source, speed }) => source !== 'fide' || !speeds.includes(speed));
  const taken = speeds.flatMap((speed) => {
    const rating = listed.ratings[speed];
    return rating === null ? [] : ({ kind: 'chess', speed, source: 'fide', rating } as const);
  });
  return {
    fideId: listed.id,
    fideName: listed.name || (own.fideName ?? null),
    title: listed.title,
    federation: listed.federation ?? own.federation ?? null,
    sex: own.sex ?? listed.sex,
    born: own.born ?? listed.born?.toString() ?? null,
    outsideRatings: distinctRatings([...taken, ...(kept ?? [])]),
  };
}
