import type { Entrant } from './tournaments';

/** The id under which a person now plays: their own, their pair's, or that of their latest entry that has not left. */
export function ownEntrant({ entrants }: { readonly entrants: readonly Entrant[] }, person: string): string {
  const own = entrants.filter(({ id, persons }) => id === person || persons?.some((each) => each.id === person));
  return (own.findLast(({ status }) => status === 'active') ?? own.at(-1))?.id ?? person;
}
