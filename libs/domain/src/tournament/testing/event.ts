import { pairRound } from '@scorebook/competition';
import type { Result } from '@scorebook/games-core';
import {
  draftEvent,
  finishEarly,
  makeDraw,
  pairingRequest,
  TournamentDecision,
  publishDraft,
  recordResult,
  releaseRound,
  roundToDraft,
  seatedFixture,
  setUpTournament,
  tournament,
  traitsOf,
  type FixtureState,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentState,
} from '../../index';

export const stamp = { stream: 'tournament:t', version: 1, at: '', actor: 'a' };
export const NOBODY = new Set<string>();

/** Runs a tournament with no matches behind it. */
export class Event {
  state: TournamentState = null as never;
  events: TournamentEvent[] = [];
  deadEnd = false;

  constructor(size: number, request: Partial<TournamentRequest>, start = true) {
    const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
    this.must(setUpTournament(null, { kind: 'chess', format: 'knockout', players, ...request }));
    if (start) this.nextRound();
  }

  get decision() {
    return new TournamentDecision(this.state, `seed ${this.events.length}`);
  }

  get open() {
    return this.state.fixtures.filter(({ status }) => status === 'open');
  }

  attempt(outcome: Result<TournamentEvent[]>) {
    if (!outcome.ok) return false;
    this.events.push(...outcome.value);
    this.state = outcome.value.reduce((state, event) => tournament.evolve(state, event, stamp), this.state);
    return true;
  }

  must(outcome: Result<TournamentEvent[]>) {
    if (!this.attempt(outcome)) throw new Error(JSON.stringify(outcome));
  }

  nextRound() {
    const { decision } = this;
    if (!traitsOf(this.state).paired) return this.must(releaseRound(decision));
    const round = roundToDraft(decision.state, false);
    if (!round.ok) throw new Error(round.refusal.code);
    const outcome = pairRound(pairingRequest(makeDraw(decision).state, round.value));
    if ('pairing' in outcome && outcome.pairing.pairs.length > 0)
      return this.must(
        publishDraft(decision.record(draftEvent(round.value, outcome.pairing, false)), { note: null }, NOBODY),
      );
    this.deadEnd = true;
    this.must(finishEarly(this.decision, { note: null }));
  }

  fixture(id: string) {
    return this.state.fixtures.find((fixture) => fixture.id === id)!;
  }

  seated({ id }: FixtureState) {
    const found = seatedFixture(this.state, id);
    if (!found.ok) throw new Error(found.refusal.code);
    return found.value;
  }

  result(fixture: FixtureState, side: number | null, forfeit = false, policy: 'keep' | 'void' = 'keep') {
    const seated = this.seated(fixture);
    const type = !forfeit ? 'played' : side === null ? 'double-forfeit' : 'forfeit';
    const winner = side === null ? null : seated.seated[side]!;
    return this.attempt(
      recordResult(
        this.decision,
        seated,
        { type, winner, score: null, source: 'table', note: null, ownResult: false },
        { policy, begun: NOBODY },
      ),
    );
  }

  /** The better seed wins the first open game. With none, the next round is published. */
  playNext() {
    const [fixture] = this.open;
    if (fixture)
      this.result(fixture, Number(Number(fixture.seated![0]!.slice(1)) > Number(fixture.seated![1]!.slice(1))));
    else this.nextRound();
  }

  playOut() {
    for (let steps = 0; this.state.status !== 'finished'; steps++) {
      if (steps > 5000) throw new Error('It does not end');
      this.playNext();
    }
    return this;
  }

  get games() {
    return this.state.fixtures.filter(({ results }) => results.length > 0);
  }
}
