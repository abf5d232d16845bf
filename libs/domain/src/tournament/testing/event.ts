import { pairRound } from '@scorebook/competition';
import { ok, type Result } from '@scorebook/games-core';
import { firstCommitment } from '@scorebook/ledger';
import {
  draftEvent,
  finishEarly,
  makeDraw,
  ownPairing,
  pairingRequest,
  presentFor,
  TournamentDecision,
  publishDraft,
  recordResult,
  releaseRound,
  roundToDraft,
  seatedFixture,
  setupFrom,
  tournament,
  traitsOf,
  type FixtureState,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentState,
} from '../../index';

export const stamp = { stream: 'tournament:t', version: 1, at: '', actor: 'a' };
const SECRET = 'secret';
export const NOBODY = new Set<string>();

function pairingFor(state: TournamentState, round: number) {
  const own = ownPairing(state, round, presentFor(state, round));
  if (own) return 'pairs' in own ? own : null;
  const outcome = pairRound(pairingRequest(state, round));
  return 'pairing' in outcome ? outcome.pairing : null;
}

/** Runs a tournament with no matches behind it. */
export class Event {
  state: TournamentState = null as never;
  events: TournamentEvent[] = [];
  deadEnd = false;
  /** Time stands still unless a test moves it. */
  now = Date.parse('2026-03-06T19:00:00Z');
  readonly stamps: (typeof stamp)[] = [];

  constructor(size: number, request: Partial<TournamentRequest>, start = true) {
    const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
    const setup = setupFrom({ kind: 'chess', format: 'knockout', players, ...request });
    if (!setup.ok) throw new Error(JSON.stringify(setup));
    this.must(ok([{ type: 'tournament.created', data: { ...setup.value, nextLot: firstCommitment(SECRET) } }]));
    if (start) this.nextRound();
  }

  get decision() {
    return new TournamentDecision(this.state, SECRET, this.when);
  }

  get when() {
    const at = new Date(this.now).toISOString();
    return { at, day: at.slice(0, 10) };
  }

  /** The state as another process would fold it from the log. */
  get reloaded() {
    const stored = JSON.parse(JSON.stringify(this.events)) as TournamentEvent[];
    return stored.reduce<TournamentState | null>(
      (state, event, index) => tournament.evolve(state, event, this.stamps[index]!),
      null,
    )!;
  }

  get open() {
    return this.state.fixtures.filter(({ status }) => status === 'open');
  }

  attempt(outcome: Result<readonly TournamentEvent[]>) {
    if (!outcome.ok) return false;
    for (const event of outcome.value) {
      const stamped = { ...stamp, ...this.when, version: this.events.push(event) };
      this.stamps.push(stamped);
      this.state = tournament.evolve(this.state, event, stamped);
    }
    return true;
  }

  must(outcome: Result<readonly TournamentEvent[]>) {
    if (!this.attempt(outcome)) throw new Error(JSON.stringify(outcome));
  }

  nextRound() {
    const { decision } = this;
    if (traitsOf(this.state).continuous && this.state.status !== 'draft')
      return this.must(finishEarly(decision, { note: null }));
    if (!traitsOf(this.state).paired) return this.must(releaseRound(decision));
    const round = roundToDraft(decision.state, false);
    if (!round.ok) throw new Error(round.refusal.code);
    const pairing = pairingFor(makeDraw(decision).state, round.value);
    if (pairing && pairing.pairs.length > 0)
      return this.must(publishDraft(decision.record(draftEvent(round.value, pairing, false)), { note: null }, NOBODY));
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

  /** The better seed wins the first open game. With none, the next round is published, or an event without rounds is ended. */
  playNext() {
    const [fixture] = this.open;
    const [first = 0, second = 0] = fixture?.seated?.map((player) => parseInt(player!.slice(1))) ?? [];
    if (fixture) this.result(fixture, Number(first > second));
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
