import { fideRatingOf, NO_DETAILS, type Details, type FederationDetails } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';

export function wholeDetails(stored: Partial<Details> | null): Details {
  return { ...NO_DETAILS, ...stored };
}

/** For the column as a raw statement gives it. */
export function parseDetails(stored: string | null): Details {
  return wholeDetails(JSON.parse(stored ?? '{}') as Partial<Details>);
}

export function federationDetailsOf(details: Details): FederationDetails {
  const { fideId, nationalId, fideName, title, federation, sex, club, outsideRatings, outsideRating } = details;
  return { fideId, nationalId, fideName, title, federation, sex, club, outsideRatings, outsideRating };
}

/** For a reader who wants one id and one rating, from whatever source. */
export function anyIdAndRating(details: Details): Pick<Details, 'outsideId' | 'outsideRating'> {
  return {
    outsideId: details.outsideId ?? details.fideId ?? details.nationalId,
    outsideRating: details.outsideRating ?? fideRatingOf(details, 'standard'),
  };
}

/** Adds to people's details, by id. What is stored already comes first. */
export function fillDetails(unit: UnitOfWork, additions: ReadonlyMap<string, Partial<Details>>): void {
  if (additions.size === 0) return;
  // Raw SQL: an upsert cannot merge the old value with the new.
  unit.execute(
    `INSERT INTO member_details SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT (id)
     DO UPDATE SET details = (excluded.details::jsonb || jsonb_strip_nulls(member_details.details::jsonb))::text`,
    [[...additions.keys()], [...additions.values()].map((each) => JSON.stringify(each))],
  );
}
