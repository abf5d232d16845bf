import { arenaEnd, nextWave, patienceMs } from '@scorebook/formats-arena';
import type { BySeat } from '@scorebook/games-core';
import { drawLot } from '@scorebook/ledger';
import type { MatchState } from '../match/state';
import type { TournamentDecision } from '../tournament/decision';
import { entrantOf } from '../tournament/entrants';
import type { TournamentEvent } from '../tournament/events';
import { settle } from '../tournament/settle';
import { stageView } from '../tournament/stage-view';
import { entryOf, type TournamentState } from '../tournament/state';
import { noShowsIn, type Watch } from './no-shows';

/** Whoever has not come loses by forfeit, and is paused so that nobody else waits for them. */
function forfeitNoShows(decision: TournamentDecision, match: MatchState, watch: Watch): void {
  const { state } = decision;
  const missing = noShowsIn(state, match, watch).map((seat) => entrantOf(state, match.players[seat]));
  if (missing.length === 0 || !match.fixture) return;
  const winner =
    match.players.map((person) => entrantOf(state, person)).find((each) => !missing.includes(each)) ?? null;
  const type = winner === null ? 'double-forfeit' : 'forfeit';
  decision.record({
    type: 'tournament.result-recorded',
    data: { fixture: match.fixture.fixture, type, winner, score: null, source: 'online', note: null, ownResult: false },
  });
  for (const player of missing.filter((each) => !state.closed && entryOf(state, each)?.status === 'active'))
    decision.record({ type: 'tournament.entry-changed', data: { player, status: 'absent', note: null } });
}

/** Its lots for colours follow from the seed of the draw, or from the arena's id where that has none. */
export function waveAt(state: TournamentState, now: number): BySeat<string>[] {
  const seed = `${state.lots.seeds.draw ?? state.id} ${state.openings}`;
  const lot = (players: BySeat<string>): string[] => drawLot(`${seed} ${players.join(' ')}`, players);
  return nextWave(stageView(state), { now, patienceMs: patienceMs(state.clock), lot });
}

/** All that an arena does by itself: its end, the forfeits of those who do not come to `matches`, and the next pairings. */
export function tickArena(
  decision: TournamentDecision,
  matches: readonly MatchState[],
  watch: Watch,
): TournamentEvent[] {
  const { now } = watch;
  if (!decision.state.closed && now >= (arenaEnd(stageView(decision.state)) ?? Infinity))
    decision.record({ type: 'tournament.closed', data: { note: null } });
  for (const match of matches) forfeitNoShows(decision, match, watch);
  decision.addFixtures(waveAt(decision.state, now));
  return decision.events.length > 0 ? settle(decision) : [];
}
