import { Injectable } from '@nestjs/common';
import {
  gamesOf,
  idOf,
  isCancelled,
  isForfeit,
  match,
  streamOf,
  tournament,
  UNKNOWN_DATE,
  type MatchEvent,
  type MatchState,
} from '@scorebook/domain';
import { Database, EventStore } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import {
  groupedBy,
  labelsIn,
  mayBeOf,
  movesIn,
  pairKey,
  type MatchDescription,
  type StoredGame,
} from '@scorebook/records';
import { fold, NOTHING_YET, Texts, Views } from '@scorebook/server-kernel';
import { MatchEntity, MATCHES, type FileNotes, type MatchRecord } from '@scorebook/server-play';
import { Any, IsNull, Not } from 'typeorm';

const AT_ONCE = 50;

export interface KnownGame extends StoredGame {
  /** The version of its stream when it was read. */
  readonly version: number;
}

function resultOf(state: MatchState): StoredGame['result'] {
  const { result, ruling, players } = state;
  if (!result || result.reason === 'unfinished') return null;
  const losers = ruling?.losers && SEATS.filter((seat) => ruling.losers?.includes(players[seat]));
  return { winner: result.winner, forfeit: isForfeit(state), score: result.score, losers };
}

function formerDatesIn(events: readonly MatchEvent[]): (string | null)[] {
  const before = events.slice(
    0,
    Math.max(
      0,
      events.findLastIndex(({ type }) => type === 'match.dated'),
    ),
  );
  return before.flatMap(({ data }) =>
    'playedOn' in data && typeof data.playedOn === 'string'
      ? data.playedOn === UNKNOWN_DATE
        ? null
        : data.playedOn
      : [],
  );
}

/** `title` is that of the fixture's tournament. */
export function knownGameOf({ state, games, tags }: MatchRecord, title?: string): KnownGame {
  const { id, version, game, settings, players, fixture, playedOn, dateGiven, origin, begun } = state;
  return {
    id,
    version,
    kind: game.kind,
    variant: settings.variant,
    length: settings.length,
    players,
    fixture,
    dateGiven,
    playedOnline: origin === 'online' && begun,
    playedOn: playedOn === UNKNOWN_DATE ? null : playedOn,
    ...labelsIn(tags),
    ...(fixture && { event: title ?? null }),
    ...(fixture?.round ? { round: fixture.section === 'main' ? String(fixture.round) : null } : {}),
    moves: begun ? movesIn(games.map(({ facts }) => facts)) : '',
    unread: games.map(({ unplayed }) => unplayed ?? '').join(''),
    result: resultOf(state),
  };
}

/** The club's matches, as an import compares them. */
@Injectable()
export class StoredGames {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  /**
   * The stored matches that these games may duplicate. `sameAs` maps a stored id to the one that the games use for that
   * person.
   */
  async near(games: readonly MatchDescription[], sameAs: ReadonlyMap<string, string>): Promise<KnownGame[]> {
    const byPair = groupedBy(games, pairKey);
    const dates = new Set(games.map((game) => `${pairKey(game)} ${game.playedOn}`));
    const personOf = (id: string): string => sameAs.get(id) ?? id;
    const ids: string[] = [];
    await this.views.afterWrite(MATCHES);
    const everyone = [...new Set([...games.flatMap(({ players }) => players), ...sameAs.keys()])];
    for (let at = 0; at < everyone.length; at += AT_ONCE) {
      const firstPlayer = Any(everyone.slice(at, at + AT_ONCE));
      const rows = await this.database
        .repository(MatchEntity)
        .pick(['id', 'firstPlayer', 'secondPlayer', 'playedOn', 'tournament'], {
          where: [
            { firstPlayer, phase: 'over' },
            { firstPlayer, tournament: Not(IsNull()) },
          ],
        });
      const otherDays: string[] = [];
      for (const { id, firstPlayer: a, secondPlayer: b, playedOn: day, tournament } of rows) {
        const pair = pairKey({ players: [personOf(a), personOf(b)] });
        const wanted = byPair.get(pair);
        if (!wanted) continue;
        const known = /^[12]\d{3}(-(?!00)\d\d){0,2}/.exec(day)?.[0] ?? null;
        const fits =
          tournament !== null || dates.has(`${pair} ${known}`) || wanted.some((game) => mayBeOf(game, known));
        (fits ? ids : otherDays).push(id);
      }
      for (const id of await this.redated(otherDays)) ids.push(id);
    }
    return (await this.byIds(ids)).map((game) => ({
      ...game,
      players: [personOf(game.players[0]), personOf(game.players[1])],
    }));
  }

  private async redated(ids: readonly string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    // Raw: it searches the log.
    const rows = await this.database.query<{ stream: string }>(
      `SELECT DISTINCT stream FROM events WHERE stream = ANY($1) AND strpos(body, '"match.dated"') > 0`,
      [ids.map((id) => streamOf(match, id))],
    );
    return rows.map(({ stream }) => idOf(stream));
  }

  /** Cancelled matches, those between pairs and unknown ids are left out. */
  async byIds(ids: readonly string[]): Promise<KnownGame[]> {
    const found: KnownGame[] = [];
    for (let at = 0; at < ids.length; at += AT_ONCE) {
      const records = await this.records(ids.slice(at, at + AT_ONCE));
      const titleKey = ({ state }: MatchRecord): string => streamOf(tournament, state.fixture?.tournament ?? '');
      const titles = await this.texts.find<string>([
        ...new Set(records.filter(({ state }) => state.fixture).map(titleKey)),
      ]);
      for (const record of records)
        if (!isCancelled(record.state) && !record.state.partners)
          found.push({ ...knownGameOf(record, titles.get(titleKey(record))), formerDates: record.formerDates });
    }
    return found;
  }

  async records(ids: readonly string[]): Promise<(MatchRecord & Pick<StoredGame, 'formerDates'>)[]> {
    const streams = await this.store.readStreams(
      ids.map((id) => streamOf(match, id)),
      Number.MAX_SAFE_INTEGER,
    );
    const folded = [...streams.values()].flatMap((events) => {
      const { state } = fold(match, NOTHING_YET, events);
      const own = events as readonly unknown[] as MatchEvent[];
      return state
        ? { state, games: state.games > 0 ? gamesOf(state.game, own) : [], formerDates: formerDatesIn(own) }
        : [];
    });
    const notes = await this.texts.find<FileNotes>(folded.flatMap(({ state }) => state.notes ?? []));
    return folded.map(({ state, games, formerDates }) => {
      const own = notes.get(state.notes ?? '');
      return {
        state,
        formerDates,
        tags: own?.tags ?? {},
        games: games.map((game, index) => ({ ...game, ...own?.games[index] })),
      };
    });
  }
}
