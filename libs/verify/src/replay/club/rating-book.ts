import { RATING_RULES_VERSION, type OutsideRating, type RatingSystemName } from '@scorebook/competition';
import {
  recordedGame,
  SPEEDS,
  systemOf,
  systemsOffered,
  type RatingRulesEvent,
  type Speed,
  type SpeedEvent,
} from '@scorebook/domain';
import {
  LAST_TURN,
  overallKey,
  poolKey,
  poolOf,
  RatingList,
  withStatedSpeed,
  withSurvivors,
  type MatchResult,
  type RatingPool,
} from '@scorebook/ratings';
import { Damage } from '../../fault';
import type { Entry } from '../../files/event-reader';
import { eventOf } from '../entries';
import type { Aliases } from './aliases';

/** A list as it was last worked out, and what has happened since. */
interface Kept {
  list: RatingList;
  /** In the order of play. */
  readonly rated: MatchResult[];
  readonly turns: Map<string, string>;
  /** Matches, players and tournaments whose results may count differently now. */
  readonly matches: Set<string>;
  readonly concerned: Set<string>;
}

/** All that ratings are worked out from, as far as the log has been read. */
export class RatingBook {
  /** How many results it has rated, those rated again included. */
  work = 0;
  readonly apart = new Set<string>();
  readonly stated = new Map<string, Speed | null>();
  private readonly results = new Map<string, MatchResult>();
  private readonly systems = new Map<string, { system: RatingSystemName; rulesVersion: number }>();
  private readonly starts = new Map<string, Map<string, OutsideRating>>();
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly aliases: Aliases) {}

  get size(): number {
    return this.results.size;
  }

  /** Those that may have a list. */
  get pools(): RatingPool[] {
    const keys = new Set([...this.starts.keys(), ...Array.from(this.results.values(), ({ pool }) => pool)]);
    return [...keys]
      .sort()
      .map(poolOf)
      .flatMap((pool) => [pool, ...(this.apart.has(pool.kind) ? SPEEDS.map((speed) => ({ ...pool, speed })) : [])]);
  }

  rulesOf(kind: string): { system: RatingSystemName; rulesVersion: number } {
    return this.systems.get(kind) ?? { system: systemOf(recordedGame(kind)), rulesVersion: 1 };
  }

  setResult(match: string, result: MatchResult | null): void {
    if (result) this.results.set(match, result);
    else if (!this.results.delete(match)) return;
    for (const { matches } of this.kept.values()) matches.add(match);
  }

  /** The survivor keeps their own starting rating, and takes the duplicate's where they had none. */
  merge(duplicate: string, survivor: string): void {
    for (const starts of this.starts.values()) {
      const start = starts.get(survivor) ?? starts.get(duplicate);
      starts.delete(duplicate);
      if (start) starts.set(survivor, start);
    }
    this.concern(survivor);
  }

  take(entry: Entry): void {
    const { type, data } = eventOf<RatingRulesEvent | SpeedEvent>(entry);
    switch (type) {
      case 'ratings.system-chosen': {
        const { kind, system, rulesVersion = 1 } = data;
        if (rulesVersion > RATING_RULES_VERSION)
          throw new Damage(entry, 'newer-rating-rules', { version: rulesVersion, known: RATING_RULES_VERSION });
        if (!systemsOffered(recordedGame(kind)).includes(system)) throw new Damage(entry, 'malformed-event');
        this.systems.set(kind, { system, rulesVersion });
        return this.kept.clear();
      }
      case 'ratings.start-set': {
        const { player, start } = data;
        if (start && !Number.isInteger(start.rating)) throw new Damage(entry, 'malformed-event');
        const pool = overallKey({ kind: recordedGame(data.kind).kind, variant: data.variant });
        const starts = this.starts.get(pool) ?? new Map<string, OutsideRating>();
        this.starts.set(pool, starts);
        if (start) starts.set(player, start);
        else starts.delete(player);
        return this.concern(player);
      }
      case 'ratings.speeds-chosen':
        return void (data.apart ? this.apart.add(data.kind) : this.apart.delete(data.kind));
      case 'ratings.speed-stated':
        this.stated.set(data.tournament, data.speed);
        return this.concern(data.tournament);
      default:
        throw new Damage(entry, 'newer-rules');
    }
  }

  /** Rates again only from the first result that has changed since it was last asked for. */
  listOf(pool: RatingPool): RatingList {
    const kept = this.kept.get(poolKey(pool)) ?? this.begin(pool);
    const { rated, turns, matches, concerned } = kept;
    if (concerned.size > 0)
      for (const each of this.results.values()) if (this.concerns(concerned, each)) matches.add(each.id);
    const changed = [...matches].flatMap((id) => this.ratedIn(pool, id));
    const affected = [...[...matches].flatMap((id) => turns.get(id) ?? []), ...changed.map(({ turn }) => turn)];
    const from = affected.reduce((first, turn) => (turn < first ? turn : first), LAST_TURN);
    const later = rated
      .splice(rated.findLastIndex(({ turn }) => turn < from) + 1)
      .filter(({ id }) => !matches.has(id))
      .concat(changed)
      .sort((a, b) => (a.turn < b.turn ? -1 : 1));

    for (const id of matches) turns.delete(id);
    for (const { id, turn } of changed) turns.set(id, turn);
    for (const result of later) rated.push(result);
    matches.clear();
    concerned.clear();
    this.work += later.length;
    const starts = new Map(this.starts.get(overallKey(pool)));
    return (kept.list = kept.list.before(from).withStarts(starts).after(later));
  }

  private begin(pool: RatingPool): Kept {
    const list = new RatingList(this.rulesOf(pool.kind).system, new Map());
    const kept: Kept = {
      list,
      rated: [],
      turns: new Map(),
      matches: new Set(this.results.keys()),
      concerned: new Set(),
    };
    this.kept.set(poolKey(pool), kept);
    return kept;
  }

  private concern(id: string): void {
    for (const { concerned } of this.kept.values()) concerned.add(id);
  }

  private concerns(ids: ReadonlySet<string>, { firstPlayer, secondPlayer, tournament }: MatchResult): boolean {
    const { aliases } = this;
    return (
      ids.has(aliases.survivorOf(firstPlayer)) || ids.has(aliases.survivorOf(secondPlayer)) || ids.has(tournament ?? '')
    );
  }

  private ratedIn(pool: RatingPool, match: string): MatchResult[] {
    const result = this.results.get(match);
    if (result?.pool !== overallKey(pool)) return [];
    if (pool.speed && withStatedSpeed(result, this.stated).speed !== pool.speed) return [];
    return withSurvivors(result, (id) => this.aliases.survivorOf(id)).filter(({ rated }) => rated);
  }
}
