import type { NameOrder } from '@scorebook/contracts';
import { givenNameIn, orderOfName, type Details } from '@scorebook/domain';
import { isHungarian } from './headings';

/** The order that most of a column's whole names show, or else that of the headings' language. */
export function orderInFile(wholeNames: readonly string[], headings: readonly string[]): NameOrder {
  const orders = wholeNames.filter((name) => !name.includes(',')).map(orderOfName);
  const lead = orders.reduce(
    (sum, order) => sum + Number(order === 'family-first') - Number(order === 'given-first'),
    0,
  );
  return lead > 0 || (lead === 0 && isHungarian(headings)) ? 'family-first' : 'given-first';
}

/** Keeps the given name where the file's order, or the admin's, says more than the name alone. */
export function withGivenName(details: Details, name: string, order: NameOrder, chosen: boolean): Details {
  if (details.givenName !== null) return details;
  const givenName = givenNameIn(name, chosen ? order : (orderOfName(name) ?? order));
  return givenName === givenNameIn(name) ? details : { ...details, givenName };
}
