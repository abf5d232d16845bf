import type { NameOrder } from '@scorebook/contracts';
import { givenNameIn, orderOfName, type Details } from '@scorebook/domain';
import { isHungarian } from './headings';

/** That of the headings' language, unless a column's whole names show otherwise. */
export function orderInFile(wholeNames: readonly string[], headings: readonly string[]): NameOrder {
  const orders = wholeNames.filter((name) => !name.includes(',')).map(orderOfName);
  const count = (order: NameOrder): number => orders.filter((each) => each === order).length;
  const familyFirst = isHungarian(headings)
    ? count('given-first') <= orders.length / 2
    : count('family-first') > count('given-first');
  return familyFirst ? 'family-first' : 'given-first';
}

/** Keeps the given name where the file's order, or the admin's, says more than the name alone. */
export function withGivenName(details: Details, name: string, order: NameOrder, chosen: boolean): Details {
  if (details.givenName !== null) return details;
  const givenName = givenNameIn(name, chosen ? order : (orderOfName(name) ?? order));
  return givenName === givenNameIn(name) ? details : { ...details, givenName };
}
