import { NO_DETAILS, type Details } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';

export function wholeDetails(stored: Partial<Details> | null): Details {
  return { ...NO_DETAILS, ...stored };
}

/** For the column as a raw statement gives it. */
export function parseDetails(stored: string | null): Details {
  return wholeDetails(JSON.parse(stored ?? '{}') as Partial<Details>);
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
