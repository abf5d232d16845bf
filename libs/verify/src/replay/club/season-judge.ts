import { listChanges, seasonList, type Placing, type SeasonRow } from '@scorebook/competition';
import {
  currentList,
  isSameList,
  reviseLists,
  revisionsOf,
  season,
  SEASON_RULES_VERSION,
  type ListContent,
  type Publication,
  type SeasonEvent,
  type SeasonFacts,
  type SeasonState,
} from '@scorebook/domain';
import { Damage, type Place } from '../../fault';
import type { Entry } from '../../files/event-reader';
import { eventOf, placeOf, sameJson, stampOf, type Commit } from '../entries';
import type { Tally } from '../tally';
import type { Aliases } from './aliases';
import type { Evenings } from './evenings';
import { remark, type Remark } from './remarks';

export interface SeasonSources {
  readonly evenings: Evenings;
  readonly aliases: Aliases;
  readonly tally: Tally;
  readonly remarks: Remark[];
}

/** The number of the first row that differs, or null. Rows that are level may stand in any order. */
function firstDifference(recorded: readonly SeasonRow[], due: readonly SeasonRow[]): number | null {
  const changed = new Set(listChanges(due, recorded).map(({ player }) => player));
  const index = recorded.findIndex(
    ({ player, rank, total }, at) => changed.has(player) || rank !== due[at]?.rank || total !== due[at].total,
  );
  if (index >= 0) return index + 1;
  return changed.size > 0 ? recorded.length + 1 : null;
}

/** The rows that the list's own places give. This much has been the same under every version of the rules. */
function rowsFromOwnPlaces({ rules, tournaments, rows }: ListContent): SeasonRow[] {
  const placings = new Map(tournaments.map((id): [string, Placing[]] => [id, []]));
  for (const { player, results } of rows)
    for (const { tournament, place, sharedBy } of results) placings.get(tournament)?.push({ player, place, sharedBy });
  return seasonList(
    rules,
    [...placings].map(([tournament, own]) => ({ tournament, placings: own })),
  );
}

/** Who belongs to a category is outside the log, so the list's own members are taken. */
function dueList(state: SeasonState, facts: SeasonFacts, list: Publication): ListContent | undefined {
  if (list.cause !== 'arbiter')
    return reviseLists(state, facts)
      .flatMap(({ type, data }) => (type === 'season.list-published' ? data : []))
      .find((each) => isSameList(each, list));
  const members = new Set(list.rows.map(({ player }) => player));
  return currentList(state, facts, list, (member) =>
    list.category !== null && members.has(member) ? [list.category] : [],
  );
}

function agrees(list: ListContent, due: ListContent | undefined): boolean {
  if (!due || !sameJson(list.tournaments.toSorted(), due.tournaments.toSorted())) return false;
  return firstDifference(list.rows, due.rows) === null;
}

/** Follows one season, and throws `Damage` at a list that its tournaments do not bear out. */
export class SeasonJudge {
  state: SeasonState | null = null;
  /** Of each of the state's revisions. */
  readonly places: Place[] = [];
  /** Where its last commit ended. */
  private since = 0;

  constructor(private readonly sources: SeasonSources) {}

  take(entry: Entry): void {
    const { state } = this;
    const event = eventOf<SeasonEvent>(entry);
    if ((state === null) !== (event.type === 'season.created')) throw new Damage(entry, 'malformed-event');
    if (state && event.type === 'season.list-published') {
      this.judge(state, event.data, entry);
      this.places.push(placeOf(entry));
    } else if (event.type === 'season.discarded') {
      if (this.places.length > 0) throw new Damage(entry, 'malformed-event');
    } else if (event.type !== 'season.created' && event.type !== 'season.changed') {
      throw new Damage(entry, 'newer-rules');
    }
    this.state = season.evolve(state, event, stampOf(entry));
  }

  endCommit([{ position }]: Commit): void {
    this.since = position;
  }

  /** With the places as they stood at one position, and the merges and cancellations at another. */
  facts({ tournaments }: SeasonState, placed = Infinity, later = placed): SeasonFacts {
    const { evenings, aliases } = this.sources;
    return {
      evenings: evenings.finished(tournaments, placed),
      cancelled: evenings.cancelled(tournaments, later),
      survivorOf: (id) => aliases.survivorOf(id, later),
    };
  }

  private judge(state: SeasonState, list: Publication, entry: Entry): void {
    const { tally, remarks } = this.sources;
    const { revision, rulesVersion: version = 0 } = list;
    if (version > SEASON_RULES_VERSION)
      throw new Damage(entry, 'newer-rating-rules', { version, known: SEASON_RULES_VERSION });
    if (revision !== revisionsOf(state, list).length + 1) throw new Damage(entry, 'malformed-event');
    if (!sameJson(list.rules, state.rules)) throw new Damage(entry, 'wrong-season-rules');
    const miscounted = firstDifference(list.rows, rowsFromOwnPlaces(list));
    if (miscounted !== null) throw new Damage(entry, 'wrong-season-points', { row: miscounted });

    tally.categoryLists += Number(list.category !== null);
    for (const facts of this.possibleFacts(state))
      if (agrees(list, dueList(state, facts, list))) return void tally.seasonLists++;

    const due = dueList(state, this.facts(state), { ...list, cause: 'arbiter' });
    const row = firstDifference(list.rows, due?.rows ?? []) ?? 1;
    if (version === SEASON_RULES_VERSION) throw new Damage(entry, 'wrong-season-list', { row });
    tally.olderSeasonLists++;
    remarks.push(remark(entry, 'season-list-differs', { revision, row }));
  }

  /**
   * A list is made while play goes on, so it may rest on any moment since the season's last commit. The server reads
   * the places first. The latest moment comes first here, and is nearly always the one.
   */
  private *possibleFacts(state: SeasonState): Generator<SeasonFacts> {
    yield this.facts(state);
    const { evenings, aliases } = this.sources;
    const others = [...aliases.positions, ...evenings.cancellations(state.tournaments)].filter((at) => at > this.since);
    const moments = new Set([...evenings.changes(state.tournaments), ...others, this.since]);
    for (const placed of [...moments].filter((at) => at >= this.since).sort((a, b) => b - a))
      for (const later of [placed, ...others.filter((at) => at > placed)]) yield this.facts(state, placed, later);
  }
}
