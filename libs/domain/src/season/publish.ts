import { listChanges, seasonList, type SeasonEvening } from '@scorebook/competition';
import { ok, type Result } from '@scorebook/games-core';
import { canonicalJson } from '@scorebook/ledger';
import { isMemberId } from '../member/actor';
import { refuseInSeason as refuse } from './refusals';
import {
  latestRevisions,
  revisionsOf,
  SEASON_RULES_VERSION as rulesVersion,
  type ListContent,
  type ListKey,
  type Publication,
  type SeasonEvent,
  type SeasonState,
} from './season';

/** What a season's lists are worked out from. */
export interface SeasonFacts {
  /** Its finished tournaments, the earliest first. */
  readonly evenings: readonly (SeasonEvening & { readonly kind: string })[];
  /** Those of its tournaments that will not finish. */
  readonly cancelled?: readonly string[];
  /** The member behind an id, after any merges. */
  readonly survivorOf: (id: string) => string;
}

function contentOf(
  { rules }: SeasonState,
  { survivorOf }: SeasonFacts,
  evenings: readonly SeasonEvening[],
  belongs: (member: string) => boolean,
): ListContent {
  const rows = seasonList(rules, evenings, (entrant) => {
    const member = survivorOf(entrant);
    return isMemberId(member) && belongs(member) ? member : null;
  });
  return { rules, tournaments: evenings.map(({ tournament }) => tournament), rows };
}

/** `categoriesOf` is undefined for an erased member, who stays on a category's list if published on it. */
export function currentList(
  state: SeasonState,
  facts: SeasonFacts,
  list: ListKey,
  categoriesOf: (member: string) => readonly string[] | undefined,
): ListContent {
  const { kind, category } = list;
  const published = new Set(
    revisionsOf(state, list)
      .at(-1)
      ?.rows.map(({ player }) => player),
  );
  return contentOf(
    state,
    facts,
    facts.evenings.filter((evening) => kind === null || evening.kind === kind),
    (member) => category === null || (categoriesOf(member)?.includes(category) ?? published.has(member)),
  );
}

export function listsDiffer(older: ListContent, newer: ListContent): boolean {
  return listChanges(older.rows, newer.rows).length > 0;
}

/** Leaves out the lists that are empty, or published already as they stand. */
export function publishLists(
  state: SeasonState,
  lists: readonly (ListKey & ListContent)[],
  final: boolean,
): Result<SeasonEvent[]> {
  const events = lists.flatMap((list): SeasonEvent[] => {
    const last = revisionsOf(state, list).at(-1);
    const due = last ? last.final !== final || listsDiffer(last, list) : list.rows.length > 0;
    const revision = (last?.revision ?? 0) + 1;
    return due
      ? [{ type: 'season.list-published', data: { ...list, revision, cause: 'arbiter', final, rulesVersion } }]
      : [];
  });
  return events.length > 0 ? ok(events) : refuse('season-nothing-to-publish');
}

function causeOf(older: ListContent, newer: ListContent, { survivorOf }: SeasonFacts): Publication['cause'] {
  const terms = ({ rules, tournaments }: ListContent): string => canonicalJson([rules, tournaments]);
  if (terms(older) !== terms(newer)) return 'rules';
  const records = ({ rows }: ListContent): Set<string> =>
    new Set(rows.flatMap(({ results }) => results.flatMap(({ enteredAs }) => enteredAs ?? [])));
  const known = records(older);
  const merged =
    older.rows.some(({ player }) => survivorOf(player) !== player) || [...records(newer)].some((id) => !known.has(id));
  return merged ? 'merge' : 'correction';
}

/**
 * Revises each published list whose rows have changed. A revision keeps the tournaments and the category's members that
 * were published, since a new evening or a junior growing up is not a correction.
 */
export function reviseLists(state: SeasonState, facts: SeasonFacts): SeasonEvent[] {
  const finished = new Map(facts.evenings.map((evening) => [evening.tournament, evening]));
  return latestRevisions(state).flatMap((last): SeasonEvent[] => {
    const { kind, category, final } = last;
    const kept = last.tournaments.filter((id) => state.tournaments.includes(id) && !facts.cancelled?.includes(id));
    const evenings = kept.flatMap((id) => finished.get(id) ?? []);
    // A correction has reopened a tournament. The revision follows when that finishes again.
    if (evenings.length < kept.length) return [];
    const members = new Set(last.rows.map(({ player }) => facts.survivorOf(player)));
    const content = contentOf(state, facts, evenings, (member) => category === null || members.has(member));
    if (!listsDiffer(last, content)) return [];
    const data = {
      kind,
      category,
      final,
      rulesVersion,
      ...content,
      revision: last.revision + 1,
      cause: causeOf(last, content, facts),
    };
    return [{ type: 'season.list-published', data }];
  });
}
