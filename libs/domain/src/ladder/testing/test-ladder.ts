import { daysAfter } from '@scorebook/formats-ladder';
import type { Result } from '@scorebook/games-core';
import * as domain from '../../index';
import type { Actor, TournamentEvent, TournamentRequest, TournamentState } from '../../index';

export const FIRST_DAY = '2026-03-01';
export const ARBITER: Actor = { id: 'arbiter', role: 'arbiter' };
export const player = (id: string): Actor => ({ id, role: 'player' });
export const dayAfter = (days: number) => daysAfter(FIRST_DAY, days);

export function valueOf<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

const NO_DEPENDENTS = { policy: 'keep', begun: new Set<string>() } as const;

/** Runs a ladder with no matches behind it. Its players are letters, and a refusal is thrown as its code. */
export class TestLadder {
  state: TournamentState = null as never;
  day = FIRST_DAY;
  readonly log: TournamentEvent[] = [];
  readonly begun = new Set<string>();

  constructor(players = 'ABCDE', rules: Partial<TournamentRequest> = {}) {
    this.record(domain.setUpTournament(null, { kind: 'chess', format: 'ladder', players: [...players], ...rules }));
    this.record(domain.releaseRound(this.decision));
  }

  get decision() {
    return new domain.TournamentDecision(this.state, 'seed', { at: `${this.day}T18:00:00.000Z`, day: this.day });
  }

  /** Events go through JSON, as they do in the log. */
  record(outcome: Result<readonly TournamentEvent[]>) {
    for (const event of JSON.parse(JSON.stringify(valueOf(outcome))) as TournamentEvent[]) {
      const stamp = { ...this.decision.when, stream: 'tournament:t', version: this.log.push(event), actor: 'a' };
      this.state = domain.tournament.evolve(this.state, event, stamp);
    }
    return this;
  }

  get position() {
    return valueOf(domain.ladderOf(this.state));
  }

  get rungs() {
    return this.position.order.join('');
  }

  get open() {
    return domain.openChallenges(this.state);
  }

  get lastGame() {
    return this.state.fixtures.at(-1)!;
  }

  recorded(name: string) {
    return this.log.flatMap(({ type, data }) => (type === `tournament.${name}` ? [data] : []));
  }

  /** By the challenger, unless another actor is given. */
  challenge(challenger: string, defender: string, actor = player(challenger), accepted?: boolean) {
    return this.record(domain.makeChallenge(this.decision, actor, { players: [challenger, defender], accepted }));
  }

  /** To the latest challenge. */
  answer(actor: Actor, answer: domain.Answer, number = this.position.book.challengesMade) {
    return this.record(domain.answerChallenge(this.decision, actor, number, answer));
  }

  result(winner: string | null, id = this.lastGame.id) {
    const result = { type: 'played', winner, score: null, source: 'table', note: null, ownResult: false } as const;
    return this.record(domain.recordResult(this.decision, this.seated(id), result, NO_DEPENDENTS));
  }

  undo(id = this.lastGame.id) {
    return this.record(domain.undoResult(this.decision, this.seated(id), { note: null }, NO_DEPENDENTS));
  }

  play(challenger: string, defender: string, winner: string | null) {
    return this.challenge(challenger, defender, ARBITER).result(winner);
  }

  join(id: string, actor = player(id)) {
    return this.record(domain.joinLadder(this.decision, actor, { player: id, rating: null }));
  }

  mark(id: string, status: 'active' | 'absent' | 'withdrawn' | 'disqualified') {
    return this.record(domain.changeEntry(this.decision, id, { status, note: 'note' }));
  }

  /** The server is off until so many days after the start. Like its timer, this acts only if something is due. */
  wakeOn(days: number) {
    this.day = dayAfter(days);
    const due = this.state.status === 'running' && domain.formatOf(this.state).dueAt?.(domain.stageView(this.state));
    if (!due || !('day' in due) || due.day > this.day) return this;
    return this.record({ ok: true, value: domain.passLadderTime(this.decision, this.begun) });
  }

  seated(id = this.lastGame.id) {
    return valueOf(domain.seatedFixture(this.state, id));
  }
}
