import { fixtureId, type PlannedFixture } from '@scorebook/competition';
import type { SeatedFixture, TournamentDecision, TournamentEvent, TournamentSetup } from '@scorebook/domain';
import { replayTrf, type Precedents } from './replay';
import { meetingOf } from './schedule';
import type { IdOf, TrfSource } from './source';

/**
 * Sets a tournament up afresh from a later file. The `kept` fixtures stay as they are, with their ids and matches, and so
 * do the tie-breaks that an arbiter has set here.
 */
export function reviseTrf(
  decision: TournamentDecision,
  setup: TournamentSetup,
  source: TrfSource,
  idOf: IdOf,
  { kept, results }: Pick<Precedents, 'results'> & { readonly kept: readonly SeatedFixture[] },
): TournamentEvent[] {
  const { notices, rules, openings } = decision.state;
  const decided = (['tiebreaks', 'tieRule'] as const).filter((name) => notices.some((each) => name in each.rules));
  const own = Object.fromEntries(decided.map((name) => [name, rules[name]]));
  decision.record({ type: 'tournament.revised', data: { setup: { ...setup, rules: { ...setup.rules, ...own } } } });

  const ids = new Map(kept.map((fixture) => [meetingOf(fixture), fixture.id]));
  const taken = new Set(ids.values());
  // A new board may come to stand where a kept one had its number.
  const named = (fixture: PlannedFixture): PlannedFixture => {
    const own = taken.has(fixture.id) ? `${fixtureId('main', fixture.round, fixture.board)}f${openings}` : fixture.id;
    return { ...fixture, id: ids.get(meetingOf(fixture)) ?? own };
  };
  return replayTrf(decision, source, idOf, { named, kept: taken, results });
}
