import type { Details } from '@scorebook/domain';

/** "Last, First", or null where nobody has said which word is the family name. A single word needs no order. */
export function reportNameOf({ name, details }: { name: string; details: Pick<Details, 'fideName'> }): string | null {
  if (details.fideName !== null) return details.fideName;
  const [, last, first] = /^([^,]+?) ?, ?(.+)$/.exec(name) ?? [];
  if (last && first && !/^(jr|sr|i{2,3}|phd)\.?$/i.test(first)) return `${last}, ${first}`;
  return /\s/.test(name) ? null : name;
}
