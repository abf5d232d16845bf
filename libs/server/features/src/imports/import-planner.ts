import { Injectable } from '@nestjs/common';
import { Id, type ImportChoices } from '@scorebook/contracts';
import {
  gainsOf,
  groupedBy,
  movesRelation,
  pairKey,
  pairUp,
  repeatsIn,
  seatedAs,
  type PlayOrder,
  type StoredGame,
} from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { fullRecordOf, joinedNotes } from './game-joiner';
import { ImportedRecords } from './imported-records';
import { joinSeries } from './join-series';
import { PlayOrders } from './play-orders';
import type { EventContext, EventPlan, ImportSource, Upload } from './source';
import { StoredGames, type KnownGame } from './stored-games';
import { leftOut, verdictOn, type Candidate, type Verdict } from './verdicts';
import { WhoIsWho, type Identities } from './who-is-who';

const AT_ONCE = 500;

export interface PlannedGame {
  game: Candidate;
  readonly order: PlayOrder;
  verdict: Verdict;
  /** The match that it is, or may be, with the players' ids as the file has them. */
  stored: KnownGame | null;
  /** The line of the same file that stands for the same match. */
  earlier?: PlannedGame;
  /** It is written, or left out, with its tournament. */
  inEvent?: boolean;
  matchId: string | null;
}

export interface ImportPlan {
  readonly source: ImportSource;
  readonly identities: Identities;
  readonly games: readonly PlannedGame[];
  readonly events: readonly EventPlan[];
}

const ADDED: Verdict = { status: 'added', choices: [] };
const DUPLICATE: Verdict = { status: 'duplicate', choices: [] };

function asStored(game: Candidate): StoredGame {
  return { ...game, id: '', fixture: null, dateGiven: true, playedOnline: false };
}

/** Works out what an import would do, and changes nothing. */
@Injectable()
export class ImportPlanner {
  constructor(
    private readonly database: Database,
    private readonly orders: PlayOrders,
    private readonly records: ImportedRecords,
    private readonly stored: StoredGames,
    private readonly whoIsWho: WhoIsWho,
  ) {}

  async plan(source: ImportSource, { choices }: Upload): Promise<ImportPlan> {
    // A table may spell one player in two ways, but each line of a TRF file is another person.
    const everyone = source.reading.format === 'trf' ? [source.people.map(({ key }) => key)] : [];
    const apart = [...source.games.map(({ people }) => people), ...everyone];
    const identities = await this.whoIsWho.identify(source.people, choices.people, apart);
    const idOf = (key: string): string => identities.personOf(key).id;
    const candidates = source.games.map((game, index): Candidate => ({
      ...game,
      index,
      players: [idOf(game.people[0]), idOf(game.people[1])],
    }));
    const orders = await this.orders.of(candidates);
    const games = candidates.flatMap((game, index): PlannedGame | [] => {
      const order = orders[index];
      const unusable: Verdict | undefined = game.problem && { status: 'refused', choices: [], problem: game.problem };
      const verdict =
        unusable ?? (game.players[0] === game.players[1] ? leftOut('refused', 'game-against-oneself') : ADDED);
      return order ? { game, order, verdict, stored: null, matchId: null } : [];
    });
    const usable = games.filter(({ verdict }) => verdict === ADDED);
    for (const [at, first] of repeatsIn(usable.map(({ game }) => game)))
      Object.assign(usable[at] ?? {}, { earlier: usable[first] });

    const doubtful = await this.findStored(
      usable.filter(({ earlier }) => !earlier),
      games,
      source,
      identities,
    );
    for (const [at, planned] of usable.entries()) {
      if (planned.verdict === ADDED)
        planned.verdict = await this.judge(planned, !doubtful.has(planned), choices.games?.[planned.game.index]);
      if (planned.verdict.status !== 'added') planned.matchId = planned.stored?.id ?? planned.earlier?.matchId ?? null;
      if (at % AT_ONCE === 0) await this.database.giveWay();
    }

    const events: EventPlan[] = [];
    const context: EventContext = {
      idOf,
      formerIdsOf: (key) => identities.formerIdsOf(key),
      foundFor: (index) => ({
        status: games[index]?.verdict.status ?? 'refused',
        stored: games[index]?.stored ?? null,
      }),
      orderOf: (index) => orders[index] as PlayOrder,
    };
    for (const event of source.events) {
      const plan = await event.plan(context);
      await this.judgeHeld(plan, games, choices.games);
      for (const index of plan.takes ?? []) settleWith(plan, games[index]);
      events.push(plan);
      await this.database.giveWay();
    }
    for (const planned of games) {
      const { inEvent, verdict, game } = planned;
      if (!inEvent && verdict.status === 'added' && !game.result && !game.record)
        planned.verdict = leftOut('skipped', 'game-without-result');
    }
    return { source, identities, games, events };
  }

  /** Sets `stored` of each that the club has. Gives those of which that is in doubt. */
  private async findStored(
    firsts: readonly PlannedGame[],
    all: readonly PlannedGame[],
    { people }: ImportSource,
    identities: Identities,
  ): Promise<Set<PlannedGame>> {
    const inFile = new Set(people.map(({ key }) => identities.personOf(key).id));
    const sameAs = new Map(
      people.flatMap(({ key }) =>
        identities
          .formerIdsOf(key)
          .flatMap((id) => (inFile.has(id) ? [] : [[id, identities.personOf(key).id] as const])),
      ),
    );
    const storedByPair = groupedBy(
      await this.stored.near(
        firsts.map(({ game }) => game),
        sameAs,
      ),
      pairKey,
    );
    const doubtful = new Set<PlannedGame>();
    const claimed = await this.findByMarks(
      firsts.filter(({ game }) => game.ownId),
      ({ ownId }) => [Id.safeParse(ownId).data ?? ''],
    );
    let since = 0;
    for (const [pair, group] of groupedBy(
      firsts.filter(({ stored }) => !stored),
      ({ game }) => pairKey(game),
    )) {
      const stored = storedByPair.get(pair)?.filter(({ id }) => !claimed.has(id)) ?? [];
      if (stored.length === 0) continue;
      const { games, parts } = joinSeries(
        group.map(({ game }) => game),
        stored,
      );
      for (const [index, first] of parts) Object.assign(all[index] ?? {}, { earlier: all[first], verdict: DUPLICATE });
      pairUp(games, stored).forEach((found, at) => {
        const [game, planned] = [games[at], all[games[at]?.index ?? -1]];
        if (!game || !planned) return;
        planned.game = game;
        planned.stored = found?.stored ?? null;
        if (found && !found.sure) doubtful.add(planned);
        if (found) claimed.add(found.stored.id);
      });
      if ((since += group.length) < AT_ONCE) continue;
      since = 0;
      await this.database.giveWay();
    }
    await this.findNameless(
      firsts.filter(({ stored, earlier, game }) => !stored && !earlier && game.record),
      claimed,
    );
    return doubtful;
  }

  /** The games whose players the club cannot tell by name: the nameless, the renamed and the erased. */
  private async findNameless(games: readonly PlannedGame[], claimed: ReadonlySet<string>): Promise<void> {
    const printsOf = ({ record }: Candidate): string[] => (record ? [record.fingerprint, ...record.nameless] : []);
    for (let at = 0; at < games.length; at += AT_ONCE) {
      const some = games.slice(at, at + AT_ONCE);
      const known = await this.records.matchesOf(some.flatMap(({ game }) => printsOf(game)));
      await this.findByMarks(some, (game) =>
        printsOf(game)
          .flatMap((print) => known.get(print) ?? [])
          .filter((id) => !claimed.has(id)),
      );
      for (const planned of some) if (planned.stored) planned.verdict = DUPLICATE;
      await this.database.giveWay();
    }
  }

  /** For marks that name a match outright. */
  private async findByMarks(games: readonly PlannedGame[], idsOf: (game: Candidate) => string[]): Promise<Set<string>> {
    const found = new Map(
      (await this.stored.byIds([...new Set(games.flatMap(({ game }) => idsOf(game)))])).map((each) => [each.id, each]),
    );
    for (const planned of games) {
      const { game } = planned;
      const stored = idsOf(game).flatMap((id) => found.get(id) ?? [])[0];
      if (!stored || stored.kind !== game.kind) continue;
      planned.stored = seatedAs(stored, game.players);
      // The club's own download of a longer match is several games, and no file corrects what was played here.
      const isPart = stored.length !== game.length;
      if (isPart || (stored.playedOnline && gainsOf(game, planned.stored).contradicts)) planned.verdict = DUPLICATE;
    }
    return new Set(found.keys());
  }

  /** The games that a stored tournament knows for its own, and that were not told for certain by themselves. */
  private async judgeHeld(
    { holds }: EventPlan,
    games: readonly PlannedGame[],
    choices: ImportChoices['games'],
  ): Promise<void> {
    const untold = [...(holds ?? [])].filter(
      ([index, id]) => games[index]?.stored?.id !== id || games[index].verdict.status === 'unclear',
    );
    const found = new Map((await this.stored.byIds(untold.map(([, id]) => id))).map((each) => [each.id, each]));
    for (const [index, matchId] of untold) {
      const [planned, stored] = [games[index], found.get(matchId)];
      if (!planned || !stored) continue;
      Object.assign(planned, { matchId, stored: seatedAs(stored, planned.game.players) });
      planned.verdict = await this.judge(planned, true, choices?.[index]);
    }
  }

  private async judge(
    planned: PlannedGame,
    sure: boolean,
    choice: Parameters<typeof verdictOn>[2]['choice'],
  ): Promise<Verdict> {
    const { game, earlier } = planned;
    const first = earlier && earlier.verdict.status !== 'added' ? earlier.stored : null;
    const stored = planned.stored ?? (earlier && asStored(earlier.game));
    if (!stored) return choice === 'skip' ? { status: 'skipped', choices: [] } : ADDED;
    const against = first && movesRelation(game, first) !== 'longer' && first.moves !== '' ? first : stored;
    return verdictOn(game, against, { sure, choice, addsComments: await this.addsComments(planned, against) });
  }

  private async addsComments({ game: { record }, earlier }: PlannedGame, { id }: StoredGame): Promise<boolean> {
    if (!record?.annotated) return false;
    const before = earlier?.game.record;
    const own = id === '' && before ? fullRecordOf(before.unpack().match) : (await this.stored.records([id]))[0];
    return own !== undefined && joinedNotes(own, fullRecordOf(record.unpack().match), false) !== null;
  }
}

/** Another tournament's game is not this one, since the event has taken it. A differing result still waits for a choice. */
function settleWith({ report }: EventPlan, planned: PlannedGame | undefined): void {
  if (!planned) return;
  const { stored, verdict } = planned;
  const choices = verdict.choices.filter((choice) => choice !== 'skip');
  planned.inEvent = true;
  if (report.status === 'refused') planned.verdict = { status: 'refused', choices: [] };
  else if (!stored || verdict.status === 'added' || (stored.fixture && stored.fixture.tournament !== report.id))
    Object.assign(planned, {
      stored: null,
      matchId: null,
      verdict: { status: 'added', choices: stored?.fixture ? [] : choices },
    });
  else if (verdict.status === 'corrected' || (!stored.fixture && verdict.status === 'conflict'))
    planned.verdict = { ...verdict, choices };
  else if (!stored.fixture) planned.verdict = { status: 'attached', choices };
  else planned.verdict = planned.game.result ? { status: 'attached', choices: [] } : DUPLICATE;
}
