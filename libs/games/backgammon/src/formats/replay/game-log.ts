import type { Annotation, Finding, Params, Refused } from '@scorebook/games-core';
import type { Message } from '@scorebook/messages';
import { evolve } from '../../match/evolve';
import type { BackgammonFact, BackgammonState } from '../../model';
import { SEVERITIES, type FindingCode } from '../findings';
import type { Place } from '../record';

/** One early slip can make every later play illegal, and nobody reads that many. */
const MOST_FINDINGS_A_SEVERITY = 50;
/** Reported even past the limit, since they say why the record ends. They come only at its end, so they are few. */
const ALWAYS_REPORTED = ['truncated', 'too-many-plies', 'nested-too-deep'];

type Verdict = Message & Pick<Finding, 'severity'>;

function verdictOf(code: FindingCode, params: Params): Verdict {
  return { severity: SEVERITIES[code], catalogue: 'backgammon-record', code, params };
}

/** The facts and findings of one game as its record is replayed. */
export class GameLog {
  readonly facts: BackgammonFact[] = [];
  readonly findings: Finding[] = [];
  /** By the index of the fact. */
  readonly annotations: Record<number, Annotation<BackgammonFact>> = {};
  /** The rest of the game cannot be followed. */
  lost = false;
  private readonly counts = { error: 0, warning: 0 };

  constructor(public state: BackgammonState) {}

  get isOver(): boolean {
    return this.state.phase === 'game-over';
  }

  record(fact: BackgammonFact): void {
    this.facts.push(fact);
    this.state = evolve(this.state, fact);
  }

  /** Reports something that concerns no single fact. */
  note(place: Place, code: FindingCode, params: Params = {}): void {
    this.add(place, verdictOf(code, params), false);
  }

  /** Reports the fact recorded last. */
  flag(place: Place, code: FindingCode, params: Params = {}): void {
    this.add(place, verdictOf(code, params), true);
  }

  /** Reports the fact recorded last for the reason that online play would refuse it. */
  flagAsRefused(place: Place, { refusal }: Refused): void {
    const { kind: _kind, ...said } = refusal;
    this.add(place, { severity: said.code === 'dead-cube' ? 'warning' : 'error', ...said }, true);
  }

  giveUp(place: Place, code: FindingCode, params: Params = {}): void {
    this.note(place, code, params);
    this.lost = true;
  }

  private add({ line, row, seat }: Place, verdict: Verdict, flagsFact: boolean): void {
    const isSurplus = ++this.counts[verdict.severity] > MOST_FINDINGS_A_SEVERITY;
    if (isSurplus && !ALWAYS_REPORTED.includes(verdict.code)) return;
    this.findings.push({
      ...verdict,
      line,
      row,
      ...(seat !== null && { player: seat === 0 ? 1 : 2 }),
      ...(flagsFact && { fact: this.facts.length - 1 }),
    });
  }
}
