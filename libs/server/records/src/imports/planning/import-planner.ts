import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { ImportChoices, MatchChoice } from '@scorebook/contracts';
import type { PlayOrder } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { movesRelation, repeatsIn, seatedAs, type StoredGame } from '@scorebook/records';
import { GameFinder } from './game-finder';
import { fullRecordOf, joinedNotes } from './game-joiner';
import { ImportedRecords } from '../stored/imported-records';
import { releaseOtherYears } from './other-years';
import { PlayOrders } from '../stored/play-orders';
import type { EventContext, EventPlan, ImportSource, Upload } from '../source/source';
import { StoredGames } from '../stored/stored-games';
import { ADDED, DUPLICATE, leftOut, verdictOn, type Candidate, type PlannedGame, type Verdict } from './verdicts';
import { WhoIsWho, type Identities } from './who-is-who';

const AT_ONCE = 500;

export interface ImportPlan {
  readonly source: ImportSource;
  readonly identities: Identities;
  readonly games: readonly PlannedGame[];
  readonly events: readonly EventPlan[];
}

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
    const repeats = repeatsIn(usable.map(({ game }) => game));
    for (const [at, planned] of usable.entries()) planned.earlier = usable[repeats.get(at) ?? -1];
    const finder = new GameFinder(this.database, this.records, this.stored);
    await finder.find(usable, source.people, identities);
    releaseOtherYears(usable.filter(({ verdict, earlier }) => verdict === ADDED && !earlier));
    for (const [at, planned] of usable.entries()) {
      if (planned.verdict === ADDED)
        planned.verdict = await this.judge(planned, !finder.doubtful.has(planned), choices.games?.[planned.game.index]);
      if (planned.verdict.status !== 'added') planned.matchId = planned.stored?.id ?? planned.earlier?.matchId ?? null;
      if (at % AT_ONCE === 0) await nextTurn();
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
      await nextTurn();
    }
    for (const planned of games) {
      const { inEvent, verdict, game } = planned;
      if (!inEvent && verdict.status === 'added' && !game.result && !game.record)
        planned.verdict = leftOut('skipped', 'game-without-result');
    }
    return { source, identities, games, events };
  }

  /**
   * Judges again the games that the stored tournament identifies, where they were not matched for certain on their own.
   */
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

  private async judge(planned: PlannedGame, sure: boolean, choice: MatchChoice | undefined): Promise<Verdict> {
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

/**
 * Sets the verdict of a game that its event will write. A similar game of another tournament counts as a different one.
 * A result that conflicts with a stored one still waits for the user's choice.
 */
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
