import type { NameOrder, RosterField } from '@scorebook/contracts';
import { isPartOfName } from '@scorebook/domain';
import { isNothing } from '@scorebook/files';
import { LIMITS } from '@scorebook/games-core';
import type { Cells } from './read-details';

function joined(...parts: string[]): string {
  // "d'" and "al-" are written against the name.
  return parts
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=(?:^| )(?:[dlo]['’]|[ae]l-)) /giu, '');
}

/** A whole name lacks only what it does not hold already. */
function completed(name: string, middle: string, particle: string, end: string): string {
  const [inner, before, after] = [middle, particle, end].map((part) => (isPartOfName(name, part) ? '' : part));
  if (!inner && !before && !after) return name;
  const [, family, given] = /^([^,]+), ?(.+)$/.exec(name) ?? [];
  if (family && given) return `${joined(before ?? '', family, after ?? '')}, ${joined(given, inner ?? '')}`;
  const [first = '', ...rest] = name.split(' ');
  return joined(first, inner ?? '', before ?? '', ...rest, after ?? '');
}

/** "Last, First", where the file has a column for each. */
export function lastAndFirst(cells: Cells): string | null {
  const part = (...fields: RosterField[]): string =>
    joined(...fields.flatMap(cells).filter((cell) => !isNothing(cell)));
  const [family, given] = [part('familyName'), part('givenName')];
  if (!family || !given) return null;
  const name = `${isPartOfName(family, part('particle')) ? part('familyName', 'nameEnd') : part('particle', 'familyName', 'nameEnd')}, ${part('givenName', 'middleName')}`;
  return name.length > LIMITS.nameLength ? null : name;
}

/** Beside a column for one part, "Name" may hold the whole name, or the other part as in "Name; Vorname". */
export function nameOf(cells: Cells, order: NameOrder): string {
  const [name = '', given = '', family = ''] = (['name', 'givenName', 'familyName'] as const).map((field) =>
    cells(field).join(' '),
  );
  const [middle = '', particle = '', end = ''] = (['middleName', 'particle', 'nameEnd'] as const).map((field) =>
    joined(...cells(field).filter((cell) => !isNothing(cell))),
  );
  if (name && (Boolean(given) === Boolean(family) || isPartOfName(name, given || family)))
    return completed(name, middle, particle, end);
  if (!name && !given && !family) return '';
  const last = family || name;
  const parts = [joined(given || name, middle), joined(isPartOfName(last, particle) ? '' : particle, last, end)];
  return joined(...(order === 'given-first' ? parts : parts.reverse()));
}
