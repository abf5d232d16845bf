import { commonDate, dateOfPlay, FileDates } from '@scorebook/calendar';
import type { TrfDetails } from '@scorebook/competition';
import { dayOf, isCancelled, match, streamOf, tournament, UNKNOWN_DATE, type MatchState } from '@scorebook/domain';
import type { Database, EventStore, StoredEvent } from '@scorebook/event-store';
import type { Tags } from '@scorebook/games-core';
import { fold, NOTHING_YET, type Texts } from '@scorebook/server-kernel';
import { detailsKey } from '@scorebook/server-tournaments';
import { writtenDatesIn, type WrittenDates } from '../imports/source/file-dating';

const AT_ONCE = 200;

export interface DateFix {
  readonly id: string;
  /** The version of the match's stream that the date was computed from. */
  readonly version: number;
  readonly playedOn: string;
}

/** A match whose date came from its file or, failing that, from the day of import. */
interface FromFile extends Pick<MatchState, 'id' | 'version' | 'playedOn'> {
  readonly importedOn: string;
  /** Its day was that of a result in a tournament that the club ran, and so is roughly right. */
  readonly ofFixture: boolean;
  readonly written: WrittenDates;
  readonly commit: string;
  /** Its Event tag with the day and the author of the import, or else its commit. */
  readonly event: string;
}

function dateIn({ data }: StoredEvent): string | undefined {
  return (data as { playedOn?: string | null }).playedOn ?? undefined;
}

function isDatedByHand(events: readonly StoredEvent[]): boolean {
  return events.some(
    (event) => event.type === 'match.dated' || (event.type === 'match.result-entered' && dateIn(event) !== undefined),
  );
}

function datesBy(games: readonly FromFile[], keyOf: (game: FromFile) => string): Map<string, Set<string>> {
  const found = new Map<string, Set<string>>();
  for (const game of games) {
    const texts = found.get(keyOf(game)) ?? new Set<string>();
    game.written.all.forEach((text) => texts.add(text));
    found.set(keyOf(game), texts);
  }
  return found;
}

/**
 * The log does not say which file a game came from. The order of day and month is therefore inferred from the other
 * games of its event and of its commit.
 */
function fixesFromTags(games: readonly FromFile[]): DateFix[] {
  const [ofEvent, ofCommit] = [datesBy(games, ({ event }) => event), datesBy(games, ({ commit }) => commit)];
  const readers = new Map<string, FileDates>();
  return games.flatMap(({ id, version, playedOn, importedOn, ofFixture, written, commit, event }) => {
    const key = `${commit} ${event}`;
    const dates =
      readers.get(key) ??
      new FileDates([...(ofEvent.get(event) ?? []), ...(ofCommit.get(commit) ?? [])], { today: importedOn });
    readers.set(key, dates);
    const { date, candidates } = dateOfPlay(written.ofPlay, dates);
    const stands = candidates.includes(playedOn) || (ofFixture && playedOn.startsWith(date ?? ''));
    return stands ? [] : { id, version, playedOn: date ?? UNKNOWN_DATE };
  });
}

/**
 * Finds the dates that 0.1.0 made up on import. It searches the log in raw SQL, since the projections may not be built
 * yet.
 */
export class FalseDates {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly texts: Texts,
  ) {}

  async find(): Promise<DateFix[]> {
    const ofTrf = await this.inTrfFiles();
    const games = await this.inGameFiles(new Set(ofTrf.map(({ id }) => id)));
    // A later fix replaces an earlier one: a game file attached to a TRF's result has the better date.
    const fixes = [...ofTrf, ...fixesFromTags(games)];
    return [...new Map(fixes.map((fix) => [fix.id, fix])).values()];
  }

  private async *streams(names: readonly string[]): AsyncGenerator<{ state: MatchState; events: StoredEvent[] }[]> {
    for (let at = 0; at < names.length; at += AT_ONCE) {
      const streams = await this.store.readStreams(names.slice(at, at + AT_ONCE), Number.MAX_SAFE_INTEGER);
      yield [...streams.values()].flatMap((events) => {
        const { state } = fold(match, NOTHING_YET, events);
        return state && !isCancelled(state) ? { state, events: [...events] } : [];
      });
    }
  }

  private async inGameFiles(undated: ReadonlySet<string>): Promise<FromFile[]> {
    const rows = await this.database.query<{ stream: string }>(
      `SELECT DISTINCT stream FROM events WHERE strpos(body, '"type":"match.record-attached"') > 0`,
    );
    const games: FromFile[] = [];
    for await (const some of this.streams(rows.map(({ stream }) => stream))) {
      const notes = await this.texts.find<{ tags: Tags }>(some.flatMap(({ state }) => state.notes ?? []));
      for (const { state, events } of some) {
        const attached = events.findLast(({ type }) => type === 'match.record-attached');
        if (!attached || state.origin !== 'imported' || isDatedByHand(events)) continue;
        // Erasure has deleted the tags, but the date in the event came from them, so it is right.
        const { tags } = notes.get(state.notes ?? '') ?? {};
        if (!tags && dateIn(attached)) continue;
        const { id, version, playedOn } = state;
        const [importedOn, written] = [dayOf(attached), writtenDatesIn(tags ?? {}, state.game.kind)];
        if (undated.has(id) && dateOfPlay(written.ofPlay).date === null) continue;
        const named = /\p{L}/u.test(tags?.Event ?? '');
        games.push({
          ...{ id, version, playedOn, written },
          importedOn: [importedOn, attached.at.slice(0, 10)].sort().at(-1) ?? importedOn,
          ofFixture: state.fixture !== null && !undated.has(id),
          commit: attached.command,
          event: named ? `${importedOn} ${attached.actor} ${tags?.Event}` : attached.command,
        });
      }
    }
    return games;
  }

  /** A TRF file's results were committed with its tournament, whose details were kept. */
  private async inTrfFiles(): Promise<DateFix[]> {
    const rows = await this.database.query<{ stream: string }>(
      `SELECT DISTINCT stream FROM events WHERE starts_with(stream, $1) AND strpos(body, '"source":"file"') > 0`,
      [streamOf(tournament, '')],
    );
    const fixes: DateFix[] = [];
    for (const { stream } of rows) {
      const events = await this.store.readStream(stream);
      const [created, { state }] = [events[0], fold(tournament, NOTHING_YET, events)];
      if (!created || !state) continue;
      const details = await this.texts.get<TrfDetails>(detailsKey(state.id));
      const days = [details?.startDate, details?.endDate, ...(details?.roundDates ?? [])];
      const playedOn = commonDate(days.flatMap((day) => (day && day <= dayOf(created) ? day : []))) ?? UNKNOWN_DATE;
      const ids = state.fixtures.flatMap((fixture) => [fixture, ...fixture.drawn].flatMap((each) => each.match ?? []));
      for await (const some of this.streams(ids.map((id) => streamOf(match, id))))
        for (const { state: each, events: own } of some) {
          const entered = own.find(({ type }) => type === 'match.result-entered');
          if (entered?.command === created.command && !own.some(dateIn) && !isDatedByHand(own))
            fixes.push({ id: each.id, version: each.version, playedOn });
        }
    }
    return fixes;
  }
}
