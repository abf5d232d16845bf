import type { Plan } from '../core/plan';

type Field = Pick<Plan, 'players' | 'partners'>;

/** Everyone who is picked, each partner after the first of their pair. */
export function personsOf({ players, partners }: Field): string[] {
  return players.flatMap((id) => [id, partners?.[id] ?? []].flat());
}

/** In doubles, pairs that are still whole stay, and everyone else is paired off in the order picked. */
export function withPersons({ partners }: Pick<Plan, 'partners'>, persons: readonly string[]): Field {
  if (!partners) return { players: persons, partners };
  const whole = Object.entries(partners).filter((pair) => pair.every((id) => persons.includes(id)));
  const single = persons.filter((id) => !whole.flat().includes(id));
  const formed = single.flatMap((id, index) => {
    const partner = index % 2 === 0 && single[index + 1];
    return partner ? [[id, partner] as const] : [];
  });
  const pairs = Object.fromEntries([...whole, ...formed]);
  const seconds = new Set(Object.values(pairs));
  return { players: persons.filter((id) => !seconds.has(id)), partners: pairs };
}

export function withoutPartner({ players, partners }: Field): string | undefined {
  return partners && players.find((id) => !partners[id]);
}
