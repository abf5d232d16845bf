import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import type { Noted, TournamentEvent } from './events';
import { awaitsPlayOff, keepsBracket, keepsNextStage, showsPlay, type Dependents } from './dependents';
import { undercutsReEntry } from './re-entered';
import { noteNoShows } from './results';
import { settle } from './settle';
import { currentStage, stageIndexOf, traitsAt } from './stages';
import {
  countedResult,
  hasLeft,
  openFixtures,
  type FixtureState,
  type SeatedFixture,
  type TournamentState,
} from './state';
import { matchAbove } from './team-matches';

/** Reopening a game must not be a way round the rules for corrections, nor be forfeited again at once. */
function mayReopen(state: TournamentState, fixture: FixtureState): boolean {
  const [{ section, round, seated }, { anyOrder, paired }] = [matchAbove(state, fixture), traitsAt(state, fixture)];
  if (stageIndexOf(fixture) < currentStage(state)) return false;
  if (section === 'main' && round < state.published && !anyOrder) return false;
  return (paired && section === 'main') || !seated?.some((player) => hasLeft(state, player));
}

/** A result that was played online, or a file that replaced another result, is corrected and not undone. */
export function canUndo(state: TournamentState, fixture: FixtureState): boolean {
  const { results, drawn } = fixture;
  const source = results.at(-1)?.source;
  if (fixture.team) return false;
  if (source === undefined) return drawn.at(-1)?.undoable ?? false;
  return source !== 'online' && (results.length > 1 ? source !== 'file' : mayReopen(state, fixture));
}

function undoDraw(
  decision: TournamentDecision,
  fixture: SeatedFixture,
  { note }: Noted,
  { begun }: Dependents,
): Result<TournamentEvent[]> {
  if (begun.has(fixture.match)) return refuse('replay-begun');
  decision.record({ type: 'tournament.draw-undone', data: { fixture: fixture.id, note } });
  return ok(settle(decision.open(fixture, [fixture.seated[1], fixture.seated[0]])));
}

/** The players never got up, so the match that their result called to the table waits again, unless it shows play. */
function returnToTable(
  decision: TournamentDecision,
  { id: fixture, table }: FixtureState,
  { begun }: Dependents,
): void {
  if (table === null) return;
  const next = openFixtures(decision.state).find((each) => each.table === table);
  if (next && showsPlay(next, begun)) return;
  if (next) decision.record({ type: 'tournament.call-withdrawn', data: { fixture: next.id, table } });
  decision.record({ type: 'tournament.fixture-called', data: { fixture, table } });
}

/** A team match cannot open again while later ones that rest on it stand. */
export function unlessLaterBegun(events: TournamentEvent[]): Result<TournamentEvent[]> {
  const reopened = events.some(
    ({ type, data }) => type === 'tournament.team-match-scored' && data.kept && !data.result,
  );
  return reopened ? refuse('later-matches-begun') : ok(events);
}

/** Takes back the latest entry. Undoing a correction brings back the later matches that it voided. */
export function undoResult(
  decision: TournamentDecision,
  fixture: SeatedFixture,
  { note }: Noted,
  dependents: Dependents,
): Result<TournamentEvent[]> {
  if (!canUndo(decision.state, fixture)) return refuse('nothing-to-undo');
  if (fixture.results.length === 0) return undoDraw(decision, fixture, { note }, dependents);
  const results = fixture.results.slice(0, -1);
  if (undercutsReEntry(decision.state, fixture, countedResult({ results }))) return refuse('entered-again');
  const undone = (kept: boolean): TournamentEvent => ({
    type: 'tournament.result-undone',
    data: { fixture: fixture.id, note, kept },
  });
  const counted = !fixture.results.at(-1)?.ratingOnly;
  const kept =
    keepsBracket(decision.state, fixture, results, dependents) ||
    (counted && keepsNextStage(decision, fixture, undone(false), dependents));
  if (kept && results.length === 0) return refuse('later-matches-begun');
  if (kept && awaitsPlayOff(decision.state, fixture)) return refuse('play-off-first');
  decision.record(undone(kept));
  noteNoShows(decision, fixture, countedResult({ results }));
  // A file has replaced the match's record, so there is no match to go back to.
  if (fixture.results.at(-1)?.source === 'file') decision.clear(fixture);
  if (results.length === 0) returnToTable(decision, fixture, dependents);
  const redrawing = counted && !kept ? fixture : undefined;
  return unlessLaterBegun(settle(decision, { restoring: results.length > 0, redrawing, policy: dependents.policy }));
}
