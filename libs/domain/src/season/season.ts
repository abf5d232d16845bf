import type { SeasonRow, SeasonRules } from '@scorebook/competition';
import { begunState, idOf, type Aggregate, type DomainEvent } from '../aggregate';

export interface SeasonSetup {
  /** Null for a championship over all the games. */
  readonly kind: string | null;
  readonly rules: SeasonRules;
  /** How many tournaments it is to have, if that is settled. */
  readonly planned: number | null;
  readonly categories: readonly string[];
  /** The day on which ages are taken. */
  readonly ageDay: string;
  readonly tournaments: readonly string[];
}

/** One of a season's lists. Null means all its games, and all its players. */
export interface ListKey {
  readonly kind: string | null;
  readonly category: string | null;
}

export interface ListContent {
  readonly rules: SeasonRules;
  /** Those that count, the earliest first. */
  readonly tournaments: readonly string[];
  readonly rows: readonly SeasonRow[];
}

/**
 * Of all that turns results into a season's list: standings, tie-breaks, placings and points. Raise it with any change
 * that can move a place, or `verify` will reject the lists that were published before the change.
 */
export const SEASON_RULES_VERSION = 1;

export interface Publication extends ListKey, ListContent {
  /** Absent from lists that were published before the rules had versions. */
  readonly rulesVersion?: number;
  /** From 1, for each list. */
  readonly revision: number;
  /** `arbiter` for a list that was published by hand. The others name the change that caused an automatic revision. */
  readonly cause: 'arbiter' | 'correction' | 'merge' | 'rules';
  /** The season is over, so first place is a title. */
  readonly final: boolean;
}

export type Revision = Publication & { readonly at: string };

export type SeasonEvent =
  | DomainEvent<'season.created' | 'season.changed', SeasonSetup>
  | DomainEvent<'season.list-published', Publication>
  | DomainEvent<'season.discarded', Record<string, never>>;

export interface SeasonState extends SeasonSetup {
  readonly id: string;
  /** Rises with each change of the set-up, so that an arbiter who has not seen the last one gets a conflict. */
  readonly edition: number;
  /** Of all its lists, the oldest first. */
  readonly revisions: readonly Revision[];
  readonly discarded: boolean;
}

export const season: Aggregate<SeasonState, SeasonEvent> = {
  category: 'season',
  evolve(state, event, stamp) {
    if (event.type === 'season.created')
      return { ...event.data, id: idOf(stamp.stream), edition: 1, revisions: [], discarded: false };
    const current = begunState(state, stamp);
    if (event.type === 'season.list-published')
      return { ...current, revisions: [...current.revisions, { ...event.data, at: stamp.at }] };
    if (event.type === 'season.changed') return { ...current, ...event.data, edition: current.edition + 1 };
    return { ...current, discarded: true };
  },
};

export function isSameList(first: ListKey, second: ListKey): boolean {
  return first.kind === second.kind && first.category === second.category;
}

export function revisionsOf({ revisions }: SeasonState, list: ListKey): Revision[] {
  return revisions.filter((revision) => isSameList(revision, list));
}

/** The one in force, for each list that has been published. */
export function latestRevisions({ revisions }: SeasonState): Revision[] {
  return revisions.filter((revision) => revisions.findLast((other) => isSameList(other, revision)) === revision);
}

/** `kinds` are those of its tournaments. A list that was once published stays. */
export function listsOf(state: SeasonState, kinds: readonly string[]): ListKey[] {
  const games = state.kind === null ? [null, ...new Set(kinds)] : [null];
  const offered = games.flatMap((kind) => [null, ...state.categories].map((category) => ({ kind, category })));
  const former = latestRevisions(state).filter((list) => !offered.some((each) => isSameList(each, list)));
  return [...offered, ...former.map(({ kind, category }) => ({ kind, category }))];
}
