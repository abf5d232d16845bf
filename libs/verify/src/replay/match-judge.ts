import {
  factOf,
  isSharedEvent,
  match,
  type MatchCreated,
  type MatchState,
  type SharedMatchEvent,
} from '@scorebook/domain';
import { findGame, findRules } from '@scorebook/games';
import { isGameStarted, type GameFact } from '@scorebook/games-core';
import { againstRules, Damage } from '../fault';
import type { Entry } from '../files/event-reader';
import { bestOf } from './compare';
import { decideAgain, openAgain, type Decision } from './decide-again';
import { DiceChecker } from './dice-checker';
import { dataOf, eventOf, sameJson, stampOf, type Commit } from './entries';
import { moveIn } from './moves';
import { whyIllegal } from './reported-game';
import type { Tally } from './tally';

/** Whether the rules decide an event, or it records what somebody said or did. */
const DECIDED_BY_RULES: Readonly<Record<SharedMatchEvent['type'], boolean>> = {
  'match.created': false,
  'match.player-ready': true,
  'match.colours-drawn': true,
  'match.berserked': true,
  'match.takeback-offered': true,
  'match.takeback-declined': true,
  'match.takeback-accepted': true,
  'match.finished': true,
  'match.clock-pressed': true,
  'match.clock-paused': true,
  'match.clock-resumed': true,
  'match.clock-offset': false,
  'match.time-added': true,
  'match.flag-fell': true,
  'match.player-returned': true,
  'match.player-disconnected': false,
  'match.player-reconnected': false,
  'match.record-attached': false,
  'match.game-imported': false,
  'match.notes-added': false,
  'match.dated': false,
  'match.import-applied': false,
  'match.import-undone': false,
  'match.sheet-transcribed': false,
  'match.entry-flagged': false,
  'match.sheet-closed': false,
  'match.sheet-withdrawn': false,
  'match.result-entered': false,
  'match.result-reported': false,
  'match.report-disputed': false,
  'match.report-confirmed': false,
  'match.report-closed': false,
  'match.result-claimed': false,
  'match.result-upheld': false,
  'match.voided': false,
  'match.ruling-undone': false,
  'match.rating-set': false,
  'match.rematch-offered': false,
  'match.dice-chained': true,
  'match.dice-asked': true,
  'match.dice-linked': true,
  'match.dice-mixed': true,
  'match.dice-recommitted': false,
  'match.dice-revealed': false,
};

/** Whether play could go on, now or after undoing rulings. If not, the match's moves need not be kept in memory. */
function mayResume({ result, overruled }: Pick<MatchState, 'result' | 'overruled'>): boolean {
  return result === null || (overruled !== null && mayResume(overruled));
}

function checkRulesKnown({ kind, rulesVersion: version }: MatchCreated, entry: Entry): void {
  if (findRules(kind, version)) return;
  const known = findGame(kind)?.rulesVersion;
  if (known === undefined) throw new Damage(entry, 'newer-rules');
  if (!Number.isInteger(version) || version < known) throw new Damage(entry, 'malformed-event');
  throw new Damage(entry, 'newer-rules-version', { version, known });
}

/** Follows one match, and throws `Damage` at an event that the rules do not bear out. */
export class MatchJudge {
  state: MatchState | null = null;
  readonly dice = new DiceChecker();
  /** Set while a score sheet's facts are being read. */
  private sheet: { flagged: boolean } | null = null;

  constructor(private readonly tally: Tally) {}

  /** Judges one or more events from this index on, and gives their number. */
  take(commit: Commit, index: number, entry: Entry): number {
    const { state } = this;
    const event = eventOf(entry);
    const rest = (): Commit => [entry, ...commit.slice(index + 1)];
    if (!state) return this.open(rest());
    if (!isSharedEvent(event)) {
      if (!this.sheet) return this.takeDecided(decideAgain(state, rest()), rest());
      this.judgeTranscribed(state, this.sheet, factOf(event), entry);
    } else if (!Object.hasOwn(DECIDED_BY_RULES, event.type)) {
      throw new Damage(entry, 'newer-rules');
    } else if (event.type === 'match.finished' && state.origin === 'imported' && !state.result) {
      if (!sameJson(event.data.score, state.game.score(state.play))) throw new Damage(entry, 'wrong-result');
      this.tally.enteredResults++;
    } else if (DECIDED_BY_RULES[event.type]) {
      return this.takeDecided(decideAgain(state, rest()), rest());
    } else {
      this.judgeStated(state, event, entry);
    }
    this.evolve(entry);
    return 1;
  }

  endCommit(last: Entry): void {
    const { state } = this;
    if (this.sheet) throw new Damage(last, 'sequel-missing');
    if (!state) return;
    if (state.result && this.dice.waiting > 0) throw new Damage(last, 'seed-withheld');
    const play = mayResume(state) && !state.sheet ? state.play : state.game.start(state.settings);
    this.state = { ...state, play, steps: null, facts: mayResume(state) ? state.facts : null };
  }

  /** Called even after a fault in the match, since an earlier wrong roll shows only when the seed is revealed. */
  reveal(entry: Entry): void {
    this.tally.draws += this.dice.reveal(dataOf(entry).seeds as string[], entry);
  }

  private open(commit: Commit): number {
    const [entry] = commit;
    const created = entry.body.data as MatchCreated;
    if (entry.type !== 'match.created') throw new Damage(entry, 'malformed-event');
    checkRulesKnown(created, entry);
    this.tally.matches++;
    if (created.commitment !== null) this.dice.commit(created.commitment);
    if (created.origin === 'online') return this.takeDecided([openAgain(created, Date.parse(entry.body.at))], commit);
    this.evolve(entry);
    return 1;
  }

  private takeDecided(decisions: Iterable<Decision>, commit: Commit): number {
    const { agreed, draws, damage } = bestOf(decisions, commit);
    for (const entry of commit.slice(0, agreed)) {
      this.evolve(entry);
      if (moveIn(dataOf(entry))) this.tally.moves++;
      if (entry.type === 'match.clock-pressed') this.tally.clockReadings++;
      if (entry.type === 'match.dice-chained') this.tally.renewedChains++;
      if (entry.type === 'match.finished') this.tally.playedResults++;
    }
    if (this.state) this.dice.note(draws, this.state, this.tally);
    if (damage) throw damage;
    return agreed;
  }

  private judgeStated(state: MatchState, { type, data }: SharedMatchEvent, entry: Entry): void {
    const { tally, sheet } = this;
    if (type === 'match.game-imported') {
      if (state.origin !== 'imported') throw new Damage(entry, 'malformed-event');
      tally.reportedGames++;
      if (data.legal) this.judgeImported(state, data.facts, entry);
      else tally.flaggedGames++;
    } else if (type === 'match.sheet-transcribed' || type === 'match.sheet-closed') {
      this.sheet = type === 'match.sheet-closed' ? null : { flagged: false };
    } else if (type === 'match.entry-flagged') {
      if (!sheet) throw new Damage(entry, 'malformed-event');
      tally.flaggedGames += Number(!sheet.flagged);
      sheet.flagged = true;
    } else if (type === 'match.result-entered' || type === 'match.voided') {
      tally.enteredResults++;
    } else if (type === 'match.result-reported') {
      if (state.origin !== 'result-only' || state.result) throw new Damage(entry, 'malformed-event');
    } else if (type.startsWith('match.report-')) {
      if (!state.report) throw new Damage(entry, 'malformed-event');
    } else if (type === 'match.clock-offset') {
      if (!state.clock || !Number.isSafeInteger(data.offsetMs)) throw new Damage(entry, 'malformed-event');
    } else if (type === 'match.dice-recommitted') {
      this.dice.commit(data.commitment);
      tally.renewedSeeds++;
    } else if (type === 'match.dice-revealed') {
      if (!state.result) throw new Damage(entry, 'malformed-event');
      this.reveal(entry);
    }
  }

  private judgeImported({ game, play: from }: MatchState, facts: readonly GameFact[], entry: Entry): void {
    facts.reduce((play, fact) => {
      const refusal = whyIllegal(game, play, fact);
      if (refusal) throw againstRules(entry, refusal);
      return game.evolve(play, fact);
    }, from);
  }

  private judgeTranscribed(
    { game, play }: MatchState,
    sheet: { flagged: boolean },
    fact: GameFact,
    entry: Entry,
  ): void {
    if (isGameStarted(fact)) {
      this.tally.reportedGames++;
      sheet.flagged = false;
    }
    const refusal = sheet.flagged ? null : whyIllegal(game, play, fact);
    if (refusal) throw againstRules(entry, refusal);
  }

  private evolve(entry: Entry): void {
    this.state = match.evolve(this.state, eventOf(entry), stampOf(entry));
  }
}
