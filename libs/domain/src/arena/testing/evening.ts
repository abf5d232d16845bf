import type { Result } from '@scorebook/games-core';
import {
  recordResult,
  releaseRound,
  seatedFixture,
  setPlaying,
  setUpTournament,
  standingsOf,
  tickArena,
  tournament,
  TournamentDecision,
  type MatchState,
  type ReportedResult,
  type TournamentEvent,
  type TournamentRequest,
  type TournamentState,
} from '../../index';

export const START = Date.parse('2026-03-06T19:00:00Z');

/** An arena on simulated time. Only the matches in `matches` are watched for players who do not come. */
export class Evening {
  state: TournamentState = null as never;
  now = START;
  upSince = 0;
  matches: MatchState[] = [];
  private version = 0;

  constructor(players: readonly string[], request: Partial<TournamentRequest> = {}) {
    this.must(setUpTournament(null, { kind: 'chess', format: 'arena', players, ...request }));
  }

  get decision() {
    const at = new Date(this.now).toISOString();
    return new TournamentDecision(this.state, 'secret', { at, day: at.slice(0, 10) });
  }

  get open() {
    return this.state.fixtures.filter(({ status }) => status === 'open');
  }

  /** Such as `ab cd`. */
  get games() {
    return this.open
      .map(({ seated }) => seated!.toSorted().join(''))
      .sort()
      .join(' ');
  }

  get points() {
    return Object.fromEntries(standingsOf(this.state).map(({ player, points }) => [player, points]));
  }

  must(outcome: Result<TournamentEvent[]>) {
    if (!outcome.ok) throw new Error(outcome.refusal.code);
    const stamp = { stream: 'tournament:t', at: new Date(this.now).toISOString(), actor: 'a' };
    for (const event of outcome.value)
      this.state = tournament.evolve(this.state, event, { ...stamp, version: ++this.version });
    return this;
  }

  start() {
    return this.must(releaseRound(this.decision));
  }

  /** The server's timer, once a second. */
  wait(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      const now = (this.now += 1000);
      this.must({
        ok: true,
        value: tickArena(this.decision, this.matches, { now, steadyNow: now, upSince: this.upSince }),
      });
    }
    return this;
  }

  playing(player: string, playing = true, rating: number | null = null) {
    return this.must(setPlaying(this.decision, { player, playing, rating }));
  }

  gameOf(player: string) {
    return this.state.fixtures.findLast(({ seated }) => seated?.includes(player))!;
  }

  result(fixture: string, result: Partial<ReportedResult>) {
    const seated = seatedFixture(this.state, fixture);
    if (!seated.ok) throw new Error(seated.refusal.code);
    const usual = {
      type: 'played',
      winner: null,
      score: null,
      source: 'online',
      note: null,
      ownResult: false,
      plies: 50,
    } as const;
    return this.must(
      recordResult(this.decision, seated.value, { ...usual, ...result }, { policy: 'keep', begun: new Set() }),
    );
  }

  wins(winner: string, result: Partial<ReportedResult> = {}) {
    return this.result(this.gameOf(winner).id, { winner, ...result });
  }
}
