import type { Tournament } from '@scorebook/contracts';

function indexBy<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly (string | null)[],
): Map<string | null, Item[]> {
  const index = new Map<string | null, Item[]>();
  for (const item of items) for (const key of keysOf(item)) if (!index.get(key)?.push(item)) index.set(key, [item]);
  return index;
}

/** Goes through the tournament once, and gives the function that cuts it down to what one player's phone shows. */
export function ownParts(whole: Tournament): (player: string) => Tournament {
  const fixturesOf = indexBy(whole.fixtures, ({ players }) => players);
  const entrantsOf = indexBy(whole.entrants, ({ id }) => [id]);
  const entriesOf = indexBy(whole.entrants, ({ id, persons }) => persons?.map((person) => person.id) ?? [id]);
  const teamsOf = indexBy(whole.entrants, ({ team }) => [
    ...new Set([team?.captain, ...(team?.squad ?? [])].flatMap((person) => person?.id ?? [])),
  ]);
  const requestsOf = indexBy(whole.requests, ({ player }) => [player.id]);
  const expectedOf = indexBy(whole.expected, ({ id }) => [id]);
  // Outside the main draw, a round is named by its distance from its section's last fixture.
  const lastOfSections = new Map(
    whole.fixtures
      .filter(({ section }) => section !== 'main' && section !== 'board')
      .map((each) => [`${each.section} ${each.group}`, each]),
  );
  const common = {
    ...whole,
    rules: { ...whole.rules, forbidden: [] },
    notices: [],
    tags: { entrants: '', rounds: [] },
  };

  return (player) => {
    const entries = entriesOf.get(player)?.map(({ id }) => id) ?? [player];
    entries.push(...(teamsOf.get(player)?.map(({ id }) => id) ?? []));
    const own = entries.flatMap((entry) => fixturesOf.get(entry) ?? []);
    const met = new Set([...entries, ...own.flatMap(({ players }) => players)]);
    return {
      ...common,
      stages: whole.stages.map((stage) => ({
        ...stage,
        groups: stage.groups.filter(({ name }) => own.some(({ group }) => group === name)),
      })),
      fixtures: [...new Set([...own, ...lastOfSections.values()])],
      entrants: [...met].flatMap((id) => entrantsOf.get(id) ?? []),
      expected: expectedOf.get(player) ?? [],
      requests: entries.flatMap((entry) => requestsOf.get(entry) ?? []),
      reEntry: whole.reEntry?.filter((each) => entries.includes(each.player)),
    };
  };
}
