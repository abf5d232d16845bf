import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Doubles as DoublesList, DoublesDecision } from '@scorebook/contracts';
import { isCancelled } from '@scorebook/domain';
import { Database, type RawRow } from '@scorebook/event-store';
import {
  groupedBy,
  movesRelation,
  refuseImport,
  resultsDiffer,
  similarityOf,
  type StoredGame,
} from '@scorebook/records';
import { accepted, Texts, Views, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import {
  bareSummary,
  MATCHES,
  MatchSummaries,
  MatchWriter,
  type MatchEntity,
  type MatchRecord,
} from '@scorebook/server-play';
import { GameJoiner } from './planning/game-joiner';
import { knownGameOf, StoredGames } from './stored/stored-games';

const MOST_LISTED = 200;

/**
 * The matches of each pair of players who have at least two, one of them imported or typed in, where the dates allow
 * two to be the same game. Raw: window functions over all matches.
 */
const SUSPECTS = `
  WITH games AS (
    SELECT m.id, m.position, played_on, tournament, coalesce(a.merged_into, first_player) AS a, coalesce(b.merged_into, second_player) AS b,
      tournament IS NULL AND strpos(summary, '"origin":"online"') = 0 AS loose
    FROM matches m LEFT JOIN people a ON a.id = first_player LEFT JOIN people b ON b.id = second_player
    WHERE phase = 'over' OR tournament IS NOT NULL),
  counted AS (
    SELECT *, count(*) OVER pair AS games, bool_or(loose) OVER pair AS any_loose,
      bool_or(tournament IS NOT NULL OR played_on !~ '^[12]...-..-(?!00)') OVER pair AS any_vague,
      count(*) OVER (PARTITION BY least(a, b), greatest(a, b), played_on) AS that_day
    FROM games WINDOW pair AS (PARTITION BY least(a, b), greatest(a, b)))
  SELECT id, a, b, loose FROM counted WHERE games > 1 AND any_loose AND (any_vague OR that_day > 1) ORDER BY loose, position`;

function dismissalKey({ keep, drop }: { keep: string; drop: string }): string {
  return `distinct:${[keep, drop].sort().join(':')}`;
}

/**
 * How likely `drop` is to be a duplicate of `keep`, or null if it cannot be. Two equal results without moves, outside
 * any tournament, are taken as two games.
 */
function weightAsDouble(drop: StoredGame, keep: StoredGame): number | null {
  if (drop.fixture || drop.playedOnline || movesRelation(drop, keep) === 'different') return null;
  if (!keep.fixture && !keep.playedOnline && drop.moves + keep.moves === '') return null;
  if (!keep.result && (!drop.result || keep.playedOnline)) return null;
  return similarityOf(drop, keep)?.weight ?? null;
}

/**
 * Finds and merges duplicate matches. The one in a tournament, played online, or else the older is kept, and gains what
 * only the other has.
 */
@Injectable()
export class Doubles {
  constructor(
    private readonly database: Database,
    private readonly joiner: GameJoiner,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly stored: StoredGames,
    private readonly summaries: MatchSummaries,
    private readonly texts: Texts,
    private readonly views: Views,
  ) {}

  async list(): Promise<DoublesList> {
    await this.views.current(MATCHES);
    const rows = await this.database.query<RawRow<MatchEntity, 'id'> & { a: string; b: string }>(SUSPECTS);
    const found: { keep: StoredGame; drop: StoredGame }[] = [];
    for (const group of groupedBy(rows, ({ a, b }) => [a, b].sort().join()).values()) {
      const read = new Map((await this.stored.byIds(group.map(({ id }) => id))).map((game) => [game.id, game]));
      const kept = new Set<StoredGame>();
      for (const [index, { id, a, b }] of group.entries()) {
        const game = read.get(id);
        if (!game) continue;
        const drop: StoredGame = { ...game, players: [a, b] };
        const keep = await this.likeliest(drop, kept);
        if (keep) found.push({ keep, drop });
        else kept.add(drop);
        // A result without moves can absorb only one duplicate.
        if (keep?.moves === '') kept.delete(keep);
        if (index % 100 === 99) await nextTurn();
      }
    }
    const listed = found.slice(0, MOST_LISTED);
    const records = await this.stored.records(listed.flatMap(({ keep, drop }) => [keep.id, drop.id]));
    const bare = new Map(records.map(({ state }) => [state.id, bareSummary(state)]));
    const named = await this.summaries.namer([...bare.values()]);
    const items = listed.flatMap(({ keep, drop }) => {
      const [stays, goes] = [bare.get(keep.id), bare.get(drop.id)];
      return stays && goes ? { keep: named(stays), drop: named(goes), resultsDiffer: resultsDiffer(drop, keep) } : [];
    });
    return { items, total: found.length };
  }

  async decide(unit: UnitOfWork, decision: DoublesDecision['items'][number]): Promise<void> {
    for (const id of [decision.keep, decision.drop]) await this.matches.load(unit, id);
    const [keep, drop] = [await this.withSurvivors(decision.keep), await this.withSurvivors(decision.drop)];
    const samePair =
      keep && drop && keep.id !== drop.id && drop.players.every((player) => keep.players.includes(player));
    if (!samePair || weightAsDouble(drop, keep) === null) return accepted(refuseImport('not-doubles'));
    if (!decision.same) return this.texts.put(unit, dismissalKey(decision), true);
    const [own] = await this.stored.records([keep.id]);
    const [other] = await this.stored.records([drop.id]);
    if (own && other) await this.merge(unit, null, [own, keep], [other, drop]);
  }

  /**
   * Merges stored games into the new matches of an imported tournament that duplicate them. Returns the ids of the
   * matches that were superseded.
   */
  async absorb(
    unit: UnitOfWork,
    importId: string,
    pairs: readonly { keep: string; drop: StoredGame }[],
  ): Promise<string[]> {
    const records = new Map(
      (await this.stored.records(pairs.map(({ drop }) => drop.id))).map((each) => [each.state.id, each]),
    );
    const superseded: string[] = [];
    for (const { keep, drop } of pairs) {
      const [other, going] = [records.get(drop.id), await this.matches.load(unit, drop.id)];
      // A match of another tournament stays, unless it is cancelled already.
      if (!other || (going.fixture && !isCancelled(going))) continue;
      const own = { state: await this.matches.load(unit, keep), games: [], tags: {} };
      if (await this.merge(unit, importId, [own, knownGameOf(own)], [other, drop])) superseded.push(drop.id);
    }
    return superseded;
  }

  private async merge(
    unit: UnitOfWork,
    importId: string | null,
    [own, keep]: readonly [MatchRecord, StoredGame],
    [other, drop]: readonly [MatchRecord, StoredGame],
  ): Promise<boolean> {
    const keepsResult = keep.result !== null && resultsDiffer(drop, keep);
    const game = { ...drop, result: keepsResult ? null : drop.result, playedOn: drop.dateGiven ? drop.playedOn : null };
    const record = drop.moves === '' ? null : { ...other, settings: other.state.settings };
    await this.joiner.join(unit, own, keep, { importId: null, game, record, order: other.state.order });
    const going = await this.matches.load(unit, drop.id);
    if (isCancelled(going)) return false;
    const staying = await this.matches.load(unit, keep.id);
    // In an import the copied claim does not count by itself: undoing the import restores the original match, and a
    // counting claim would then create a second one.
    if (going.claim && !staying.claim)
      await this.matches.record(unit, staying, [
        { type: 'match.result-claimed', data: { ...going.claim, counts: going.claim.counts && !importId } },
      ]);
    await this.matches.record(unit, going, [
      ...(importId ? [{ type: 'match.import-applied', data: { import: importId } } as const] : []),
      { type: 'match.voided', data: { cause: 'superseded' } },
    ]);
    return true;
  }

  private async likeliest(drop: StoredGame, kept: ReadonlySet<StoredGame>): Promise<StoredGame | undefined> {
    const weighed = [...kept].flatMap((keep) => {
      const weight = weightAsDouble(drop, keep);
      return weight === null ? [] : { keep, weight };
    });
    const keyOf = (keep: StoredGame): string => dismissalKey({ keep: keep.id, drop: drop.id });
    const dismissed = await this.texts.find(weighed.map(({ keep }) => keyOf(keep)));
    return weighed.sort((a, b) => b.weight - a.weight).find(({ keep }) => !dismissed.has(keyOf(keep)))?.keep;
  }

  private async withSurvivors(id: string): Promise<StoredGame | undefined> {
    const [game] = await this.stored.byIds([id]);
    const survivor = async (player: string): Promise<string> => (await this.people.remaining([player]))[0] ?? player;
    return game && { ...game, players: [await survivor(game.players[0]), await survivor(game.players[1])] };
  }
}
