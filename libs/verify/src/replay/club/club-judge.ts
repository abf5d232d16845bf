import { isPersonal } from '@scorebook/competition';
import {
  belongsTo,
  dayOf,
  idOf,
  isSameList,
  member,
  ratingRules,
  reviseLists,
  season,
  type MatchState,
  type TournamentState,
} from '@scorebook/domain';
import { prizeList } from '@scorebook/prizes';
import { Damage, type Place } from '../../fault';
import type { Entry } from '../../files/event-reader';
import type { SignedLog } from '../../files/signed-log';
import { dataOf, placeOf, stampOf, type Commit } from '../entries';
import type { Tally } from '../tally';
import { Aliases } from './aliases';
import { Evenings } from './evenings';
import { MatchResults } from './match-results';
import { PrizeJudge } from './prize-judge';
import { prizesOutcome, type PrizesOutcome } from './prize-outcomes';
import { RatingBook } from './rating-book';
import { ratingOutcomes, type RatingOutcome } from './rating-outcomes';
import { remark, withLabel, type Remark } from './remarks';
import { SeasonJudge } from './season-judge';
import { seasonOutcomes, type SeasonListOutcome } from './season-outcomes';
import { countForeignRatings } from './seeding';

/** What only a whole log gives. */
export interface ClubOutcome {
  /** The day of the last event, on which the ratings stand. */
  readonly on: string;
  readonly ratings: readonly RatingOutcome[];
  readonly seasons: readonly SeasonListOutcome[];
  readonly prizes: readonly PrizesOutcome[];
  /** In the order of the log. */
  readonly remarks: readonly Remark[];
}

/** Runs the work, and turns what it throws into a fault at that place. */
type Attempt = <Value>(place: Place, work: () => Value) => Value | undefined;

/** Follows an archive's ratings, seasons and prizes, from the states that the other judges reach. */
export class ClubJudge {
  private readonly remarks: Remark[] = [];
  private readonly aliases = new Aliases();
  private readonly erased = new Set<string>();
  private readonly results = new MatchResults();
  private readonly book = new RatingBook(this.aliases);
  private readonly evenings = new Evenings();
  private readonly tournaments = new Map<string, TournamentState>();
  private readonly seasons = new Map<string, { readonly judge: SeasonJudge; readonly place: Place }>();
  private readonly prizes = new Map<string, { readonly judge: PrizeJudge; readonly place: Place }>();
  private last: Entry | null = null;

  constructor(private readonly tally: Tally) {}

  /** For every commit of the log, once it has been judged. */
  endCommit(commit: Commit): void {
    [this.last] = commit;
    this.seasons.get(commit[0].stream)?.judge.endCommit(commit);
  }

  followMatch(commit: Commit, reached: MatchState | null, kept: MatchState | null): void {
    if (reached && kept) this.book.setResult(reached.id, this.results.after(commit, reached, kept));
  }

  followTournament(entry: Entry, state: TournamentState | null): void {
    if (!state) return;
    const before = this.tournaments.get(state.id);
    if (before && entry.type === 'tournament.ratings-taken') this.compareSeeding(before, entry);
    this.tournaments.set(state.id, state);
    this.evenings.note(state, entry.position);
  }

  judges(stream: string): boolean {
    return [member, ratingRules, season, prizeList].some((aggregate) => belongsTo(aggregate, stream));
  }

  take(entry: Entry): number {
    const { stream, type, position } = entry;
    const { evenings, aliases, tally, remarks } = this;
    if (belongsTo(ratingRules, stream)) {
      this.book.take(entry);
    } else if (belongsTo(season, stream)) {
      const judge = this.seasons.get(stream)?.judge ?? new SeasonJudge({ evenings, aliases, tally, remarks });
      this.seasons.set(stream, { judge, place: placeOf(entry) });
      judge.take(entry);
    } else if (belongsTo(prizeList, stream)) {
      const judge = this.prizes.get(idOf(stream))?.judge ?? new PrizeJudge(remarks);
      this.prizes.set(idOf(stream), { judge, place: placeOf(entry) });
      judge.take(entry, this.tournaments.get(idOf(stream)) ?? null);
    } else if (type === 'member.absorbed') {
      const duplicate = String(dataOf(entry).duplicate);
      if (!aliases.add(duplicate, idOf(stream), position)) throw new Damage(entry, 'malformed-event');
      this.book.merge(duplicate, idOf(stream));
    } else if (type === 'member.erased') {
      this.erased.add(idOf(stream));
    }
    return 1;
  }

  end(log: SignedLog, attempt: Attempt): ClubOutcome {
    const { tally, last } = this;
    const labels = log.unverifiedLabels;
    const on = (last && attempt(last, () => dayOf(stampOf(last)))) ?? '';
    const ratings = attempt({ line: 1 }, () => ratingOutcomes(this.book, on, this.erased, labels)) ?? [];
    const seasons = [...this.seasons.values()].flatMap(
      ({ judge, place }) => attempt(place, () => this.listsOf(judge, labels)) ?? [],
    );
    const prizes = [...this.prizes].flatMap(([id, { judge, place }]) => {
      const [state, { rules, pools }] = [this.tournaments.get(id), judge.state];
      if (!state || state.status === 'discarded' || rules.length + pools.length === 0) return [];
      return attempt(place, () => prizesOutcome(state, judge.state, log)) ?? [];
    });
    tally.ratingLists = ratings.length;
    tally.prizeLists = prizes.length;
    tally.personalPrizes = prizes.flatMap((each) => each.prizes).filter(({ rule }) => isPersonal(rule)).length;
    const remarks = this.remarks.map((each) => withLabel(each, labels)).sort((a, b) => a.line - b.line);
    return { on, ratings, seasons, prizes, remarks };
  }

  /** Never a fault, since the same event also records FIDE's ratings. */
  private compareSeeding(state: TournamentState, entry: Entry): void {
    const count = countForeignRatings(this.book, state, dataOf(entry).ratings as Record<string, number>);
    if (count === 0) return void this.tally.seedings++;
    this.tally.otherSeedings++;
    if (count !== null) this.remarks.push(remark(entry, 'seeding-differs', { count }));
  }

  private listsOf(judge: SeasonJudge, labels: ReadonlyMap<string, string>): SeasonListOutcome[] {
    const { state, places } = judge;
    if (!state || state.discarded) return [];
    const facts = judge.facts(state);
    for (const { type, data } of reviseLists(state, facts)) {
      if (type !== 'season.list-published') continue;
      const place = places[state.revisions.findLastIndex((each) => isSameList(each, data))];
      if (place) this.remarks.push(remark(place, 'season-list-outdated', { revision: data.revision - 1 }));
    }
    return seasonOutcomes(state, facts, labels);
  }
}
