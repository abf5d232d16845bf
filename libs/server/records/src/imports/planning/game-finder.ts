import { setImmediate as nextTurn } from 'node:timers/promises';
import { Id } from '@scorebook/contracts';
import { isWholeDate } from '@scorebook/domain';
import type { Database } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { gainsOf, groupedBy, isLong, pairKey, pairUp, seatedAs } from '@scorebook/records';
import { ErasedPlayers } from './erased-players';
import type { ImportedRecords } from '../stored/imported-records';
import { joinSeries } from './join-series';
import type { FilePerson } from '../source/source';
import type { KnownGame, StoredGames } from '../stored/stored-games';
import { DUPLICATE, type Candidate, type PlannedGame } from './verdicts';
import type { Identities } from './who-is-who';

const AT_ONCE = 500;

/** From each id under which the club may hold a person's games to the id that the file has for them. */
function formerIds(people: readonly FilePerson[], identities: Identities): Map<string, string> {
  const inFile = new Set(people.map(({ key }) => identities.personOf(key).id));
  const pairs = people.flatMap(({ key }) =>
    identities.formerIdsOf(key).map((id) => [id, identities.personOf(key).id] as const),
  );
  return new Map(pairs.filter(([id]) => !inFile.has(id)));
}

/** Finds the games of one file that the club already has, and sets their `stored`. */
export class GameFinder {
  /** The games whose stored match is only a likely one. */
  readonly doubtful = new Set<PlannedGame>();
  private readonly claimed = new Set<string>();
  /**
   * Matches found by fingerprint. Unlike `claimed` ones they may be found again, since a file may repeat an unnamed
   * game.
   */
  private readonly taken = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly records: ImportedRecords,
    private readonly stored: StoredGames,
  ) {}

  async find(games: readonly PlannedGame[], people: readonly FilePerson[], identities: Identities): Promise<void> {
    const unfound = (): PlannedGame[] => games.filter(({ stored, earlier }) => !stored && !earlier);
    const downloads = unfound().filter(({ game }) => game.ownId);
    for (const id of await this.findByIds(downloads, ({ ownId }) => [Id.safeParse(ownId).data ?? '']))
      this.claimed.add(id);

    const sameAs = formerIds(people, identities);
    const near = await this.stored.near(
      unfound().map(({ game }) => game),
      sameAs,
    );
    const storedByPair = groupedBy(
      near.filter(({ id }) => !this.claimed.has(id)),
      pairKey,
    );
    let compared = 0;
    for (const [pair, group] of groupedBy(unfound(), ({ game }) => pairKey(game))) {
      const stored = storedByPair.get(pair);
      if (!stored) continue;
      this.findByPlayers(group, stored);
      if ((compared += group.length) < AT_ONCE) continue;
      compared = 0;
      await nextTurn();
    }
    const erased = new ErasedPlayers(this.database, this.stored, identities, sameAs);
    await this.findNameless(
      unfound().filter(({ game }) => game.record),
      erased,
    );
    await this.findByOpponents(unfound(), erased);
  }

  private findByPlayers(group: readonly PlannedGame[], stored: readonly KnownGame[]): void {
    const byIndex = new Map(group.map((planned) => [planned.game.index, planned]));
    const { games, parts } = joinSeries(
      group.map(({ game }) => game),
      stored,
    );
    for (const planned of group) {
      planned.earlier = byIndex.get(parts.get(planned.game.index) ?? -1);
      if (planned.earlier) planned.verdict = DUPLICATE;
    }
    const counterparts = pairUp(games, stored);
    for (const [at, game] of games.entries()) {
      const [planned, found] = [byIndex.get(game.index), counterparts[at]];
      if (!planned) continue;
      planned.game = game;
      if (!found) continue;
      planned.stored = found.stored;
      this.claimed.add(found.stored.id);
      if (!found.sure) this.doubtful.add(planned);
    }
  }

  /** Finds games by fingerprint, for players who cannot be matched by name: the unnamed, the renamed and the erased. */
  private async findNameless(games: readonly PlannedGame[], erased: ErasedPlayers): Promise<void> {
    const printsOf = ({ record }: Candidate): string[] => (record ? [record.fingerprint, ...record.nameless] : []);
    for (let at = 0; at < games.length; at += AT_ONCE) {
      const some = games.slice(at, at + AT_ONCE);
      const known = await this.records.matchesOf(some.flatMap(({ game }) => printsOf(game)));
      const idsOf = (prints: readonly string[] = []): string[] =>
        prints.flatMap((print) => known.get(print) ?? []).filter((id) => !this.claimed.has(id));
      const couldBe = await erased.checkFor(some.flatMap(({ game }) => idsOf(game.record?.nameless)));
      await this.findByIds(some, (game) => [
        ...idsOf(printsOf(game).slice(0, 1)),
        ...idsOf(game.record?.nameless).filter((id) => couldBe(game, id)),
      ]);
      for (const { stored } of some) if (stored) this.taken.add(stored.id);
      await this.findRespelled(some.filter(({ stored, game }) => !stored && isLong(game)));
      for (const planned of some) if (planned.stored) planned.verdict = DUPLICATE;
      await nextTurn();
    }
  }

  /**
   * Finds an erased player's results, which have no fingerprint. Nothing is added to them, since that could bring the
   * name back.
   */
  private async findByOpponents(games: readonly PlannedGame[], erased: ErasedPlayers): Promise<void> {
    const isFree = (id: string): boolean => !this.claimed.has(id) && !this.taken.has(id);
    for (const { planned, stored, sure } of await erased.gamesAmong(games, isFree)) {
      planned.stored = stored;
      if (planned.game.record || gainsOf(planned.game, stored).date) planned.verdict = DUPLICATE;
      else if (!sure) this.doubtful.add(planned);
    }
  }

  /**
   * The same long game, date and round with one player in common is the same game, with the other name spelled
   * differently.
   */
  private async findRespelled(games: readonly PlannedGame[]): Promise<void> {
    if (games.length === 0) return;
    const alike = await this.records.matchesLike(games.flatMap(({ game }) => game.record?.nameless ?? []));
    const stored = new Map((await this.stored.byIds([...alike.values()].flat())).map((each) => [each.id, each]));
    for (const planned of games) {
      const { game } = planned;
      const twin = game.record?.nameless
        .flatMap((print) => alike.get(print) ?? [])
        .flatMap((id) => (this.claimed.has(id) ? [] : (stored.get(id) ?? [])))
        .find(
          ({ players, playedOn }) =>
            isWholeDate(playedOn) && game.round !== null && SEATS.some((seat) => players[seat] === game.players[seat]),
        );
      if (!twin) continue;
      planned.stored = seatedAs(twin, game.players);
      this.claimed.add(twin.id);
    }
  }

  /** For games whose stored match is known by its id, from a tag or a fingerprint. */
  private async findByIds(games: readonly PlannedGame[], idsOf: (game: Candidate) => string[]): Promise<Set<string>> {
    const found = new Map(
      (await this.stored.byIds([...new Set(games.flatMap(({ game }) => idsOf(game)))])).map((each) => [each.id, each]),
    );
    for (const planned of games) {
      const { game } = planned;
      const stored = idsOf(game).flatMap((id) => found.get(id) ?? [])[0];
      if (!stored || stored.kind !== game.kind) continue;
      planned.stored = seatedAs(stored, game.players);
      // A match of several games is downloaded as separate games, each only a part of it. A file never corrects an
      // online game.
      const isPart = stored.length !== game.length;
      if (isPart || (stored.playedOnline && gainsOf(game, planned.stored).contradicts)) planned.verdict = DUPLICATE;
    }
    return new Set(found.keys());
  }
}
