import {
  PAIRING_RULES_VERSION,
  type Drawn,
  type FixtureState,
  type MatchState,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { pairingRules, UNVERSIONED } from '@scorebook/rounds';
import { Damage } from '../../fault';
import type { Entry } from '../../files/event-reader';
import { sameJson } from '../entries';
import type { Tally } from '../tally';
import { checkAdded, checkChallengeMade } from './added-fixtures';
import { LadderMemory } from './ladder-memory';
import { checkEntry, checkSlot, type Admitted } from './late-entries';
import { checkAdvancing, checkDraw, checkSeed, followsFromSeed } from './lots';
import { noted, type Noted } from './remarks';
import { checkColours, checkRound, shownDraft, type ShownDraft } from './rounds';
import type { Step } from './step';

/** The first version of the rules under which a new tournament commits to its lot. */
const COMMITTING = 2;

function outcomeOf({ order, fixtures, initialColour }: Drawn): unknown {
  return [order, fixtures, initialColour];
}

function roundsIn({ type, data }: TournamentEvent): number[] | null {
  if (type === 'tournament.drawn') return data.fixtures.map(({ round }) => round);
  if (type === 'tournament.round-published') return [data.round];
  if (type === 'tournament.results-listed') return data.games.map(({ round }) => round);
  return type === 'tournament.fixtures-added'
    ? data.fixtures.filter(({ section }) => section === 'main').map(({ round }) => round)
    : null;
}

/** Works out again who meets whom in one tournament, and notes what people or files decided instead. */
export class PairingJudge {
  readonly remarks: Noted[] = [];
  /** It never falls, so that a later event cannot pass for one that is judged less strictly. */
  private version = UNVERSIONED;
  private readonly ladder = new LadderMemory();
  private createdBy?: string;
  private fileCommand?: string;
  private drawn?: Drawn;
  private draft?: ShownDraft;
  private admitted?: Admitted;

  constructor(
    private readonly tally: Tally,
    private readonly matchOf: (id: string) => MatchState | null,
  ) {}

  take(entry: Entry, event: TournamentEvent, before: TournamentState | null, after: TournamentState): void {
    const { type, data } = event;
    const { command } = entry.body;
    if (!before) {
      this.createdBy = command;
      if (after.lots.next !== null) this.version = COMMITTING;
      return;
    }
    if (type === 'tournament.drawn' || type === 'tournament.round-drafted')
      this.version = Math.max(this.version, data.rulesVersion ?? UNVERSIONED);
    // Only an import draws a tournament, with no seed, in the commit that creates it.
    const imports = type === 'tournament.drawn' && command === this.createdBy && !data.seed && data.lot === null;
    if (imports || type === 'tournament.revised' || type === 'tournament.results-listed') this.fileCommand = command;

    this.ladder.follow(before, event);
    const step = this.stepOf(entry, before, after);
    checkSeed(step, event);
    if (!followsFromSeed(before, event)) throw new Damage(entry, 'wrong-lot');
    if (command === this.fileCommand) return this.noteFile(entry, event);
    try {
      this.check(step, event);
    } catch (error) {
      // Today's rules need not cope with every state that earlier ones paired from.
      if (error instanceof Damage || this.version > UNVERSIONED) throw error;
      step.differs('wrong-games');
    }
  }

  private check(step: Step, { type, data }: TournamentEvent): void {
    const { admitted, draft, drawn } = this;
    this.admitted = undefined;
    switch (type) {
      case 'tournament.drawn':
        checkDraw(step, (this.drawn = data), this.version > UNVERSIONED);
        return drawn && step.remark(sameJson(outcomeOf(drawn), outcomeOf(data)) ? 'drawn-alike' : 'drawn-otherwise');
      case 'tournament.draft-discarded':
        if (step.before.status !== step.after.status) step.remark('draw-discarded', { players: drawn?.order });
        return;
      case 'tournament.round-drafted':
        return void (this.draft = shownDraft(step, data));
      case 'tournament.round-published':
        this.draft = undefined;
        return checkRound(step, data, draft);
      case 'tournament.round-voided':
        return step.remark('round-voided', { round: data.round });
      case 'tournament.fixture-opened':
      case 'tournament.team-match-opened':
        return checkColours(step, data.fixture, data.players);
      case 'tournament.player-entered':
        return void (this.admitted = checkEntry(step, data));
      case 'tournament.slot-filled':
        return checkSlot(step, data.fixture, data.player, admitted);
      case 'tournament.fixtures-added':
        return checkAdded(step, data.fixtures, admitted);
      case 'tournament.challenge-made':
        return checkChallengeMade(step, data.player, data.opponent);
      case 'tournament.rung-set':
        return step.remark('rung-by-hand', { players: [data.player] });
      case 'tournament.result-recorded':
        return checkAdvancing(step, data);
      case 'tournament.team-match-scored':
        return data.result ? checkAdvancing(step, data.result) : undefined;
      case 'tournament.lot-drawn':
        return data.lot === null ? step.differs('wrong-lot') : undefined;
    }
  }

  /** One remark covers all that files brought in a row. */
  private noteFile(entry: Entry, event: TournamentEvent): void {
    const rounds = roundsIn(event);
    if (!rounds || (rounds.length === 0 && event.type === 'tournament.fixtures-added')) return;
    if (!this.remarks.some(({ code }) => code === 'from-file')) this.tally.pairedInFiles++;
    const earlier = this.remarks.at(-1)?.code === 'from-file' ? this.remarks.pop() : undefined;
    const known = [...new Set([earlier?.round ?? 0, earlier?.lastRound ?? 0, ...rounds])].filter(Boolean);
    const range = known.length > 0 && { round: Math.min(...known), lastRound: Math.max(...known) };
    this.remarks.push({ ...(earlier ?? noted(entry, 'from-file')), ...range });
  }

  private stepOf(entry: Entry, before: TournamentState, after: TournamentState): Step {
    const { tally, version, remarks, ladder } = this;
    const rules = pairingRules(version);
    if (!rules) throw new Damage(entry, 'newer-pairing-rules', { version, known: PAIRING_RULES_VERSION });
    return {
      entry,
      before,
      after,
      rules,
      tally,
      ladder,
      begunAmong: (fixtures) => new Set(fixtures.flatMap((fixture) => this.begunMatchOf(fixture))),
      remark: (code, particulars) => void remarks.push(noted(entry, code, particulars)),
      differs(code, particulars) {
        const { round = 0, board = 0 } = particulars ?? {};
        if (version > UNVERSIONED) throw new Damage(entry, code, code === 'wrong-pairing' ? { round, board } : {});
        tally.unprovenPairings++;
        remarks.push(noted(entry, 'differs-unversioned', particulars));
      },
    };
  }

  private begunMatchOf({ status, match }: FixtureState): string[] {
    const state = status === 'open' && match !== null ? this.matchOf(match) : null;
    return state && (state.begun || state.result) ? [state.id] : [];
  }
}
