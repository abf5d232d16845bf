import type { MatchSummary, SiteScope } from '@scorebook/contracts';
import { read } from '@scorebook/ui-api';
import type { Contents } from '../club/home';
import { allOf, Declined, everyItem } from './reading';

function theOne<Item extends { id: string; name: string }>(items: readonly Item[], idOrName: string): Item {
  const plain = (text: string): string => text.normalize().trim().toLowerCase();
  const [found, another] = items.filter(({ id, name }) => id === idOrName || plain(name) === plain(idOrName));
  if (!found) throw new Declined('nothing-to-publish');
  if (another) throw new Declined('name-not-unique');
  return found;
}

/** Of each tournament, or with `undefined` of the whole club. */
async function matchesWithMoves(tournaments: readonly (string | undefined)[], most: number): Promise<MatchSummary[]> {
  const matches = new Map<string, MatchSummary>();
  for (const tournament of tournaments) {
    for await (const match of everyItem((page) => read('GET /matches', { query: { ...page, tournament } }))) {
      if (match.games > 0 && (match.phase === 'play' || match.phase === 'over')) matches.set(match.id, match);
      if (matches.size > most) throw new Declined('site-too-large');
    }
  }
  return [...matches.values()];
}

export async function contentsOf(scope: SiteScope, mostGames = Infinity): Promise<Contents> {
  const { items: congresses } = await read('GET /congresses');
  const tournaments = await allOf(everyItem((query) => read('GET /tournaments', { query })));
  const congress = scope.congress === undefined ? undefined : theOne(congresses, scope.congress);
  const chosen =
    scope.tournament === undefined
      ? congress?.sections.map(({ tournament }) => tournament)
      : [theOne(tournaments, scope.tournament)];
  const matches = await matchesWithMoves(chosen?.map(({ id }) => id) ?? [undefined], mostGames);
  if (chosen) return { congresses: congress ? [congress] : [], tournaments: chosen, pools: [], seasons: [], matches };
  return {
    congresses,
    tournaments,
    pools: (await read('GET /ratings')).items,
    seasons: await allOf(everyItem((query) => read('GET /seasons', { query }))),
    matches,
  };
}
