import { fixtureId, type Pairing, type PlannedFixture } from '@scorebook/competition';
import { ok, type BySeat, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import type { TournamentDecision } from './decision';
import { checkDraft, draftWarnings, roundToDraft, unfinishedFixtures } from './drafts';
import type { Noted, TournamentEvent } from './events';
import { isDecided, qualificationsOf } from './qualification';
import { hasRoundsLeft, settle } from './settle';
import { currentStage, lastRoundOf, stageOfRound, traitsOf } from './stages';
import { makeDraw } from './start';
import { countedResult, entryOf, fixturesOfRound, openFixtures, playersOf, type TournamentState } from './state';

function sidesOf({ pairs, bye }: Pairing): BySeat<string | null>[] {
  return bye === null ? [...pairs] : [...pairs, [bye, null]];
}

function samePairing(first: Pairing, second: Pairing | null): boolean {
  const text = (pairing: Pairing): string => sidesOf(pairing).map(String).sort().join(' ');
  return second !== null && text(first) === text(second);
}

/** A board whose players are unchanged stays as it is, with its number and its match. */
function publishPairing(
  decision: TournamentDecision,
  round: number,
  pairing: Pairing,
  { note, manual }: Noted & { readonly manual: boolean },
): TournamentDecision {
  const { state } = decision;
  const wanted = new Map(sidesOf(pairing).map((sides) => [String(sides), sides]));
  const boardsInUse = new Set<number>();
  for (const fixture of fixturesOfRound(state, round)) {
    if (wanted.delete(String(playersOf(state, fixture)))) boardsInUse.add(fixture.board);
    else decision.remove(fixture);
  }
  // A new id, so that a result meant for the earlier board cannot land on this one.
  const revision = state.rounds[round]?.revision;
  let board = 0;
  const fixtures = [...wanted.values()].map(([white, black]): PlannedFixture => {
    do board++;
    while (boardsInUse.has(board));
    const id = fixtureId('main', round, board) + (revision ? `v${revision + 1}` : '');
    return {
      id,
      section: 'main',
      round,
      board,
      sources: [white === null ? null : { player: white }, black === null ? null : { player: black }],
    };
  });
  return decision.record({ type: 'tournament.round-published', data: { round, fixtures, manual, note } });
}

export function publishDraft(
  decision: TournamentDecision,
  { note }: Noted,
  begun: ReadonlySet<string>,
): Result<TournamentEvent[]> {
  const { state } = decision;
  const { draft } = state;
  if (!draft) return refuse('no-draft');
  if (draft.outdated) return refuse('draft-outdated');
  const again = draft.round === state.published;
  for (const check of [roundToDraft(state, again), checkDraft(state, draft.round, draft, begun)])
    if (!check.ok) return check;
  if (draft.pairs.length === 0) return refuse('too-few-present');
  const asComputed = samePairing(draft, draft.computed);
  const breaksRules = !asComputed && draftWarnings(state, draft.round, draft).length > 0;
  if (note === null && (again || breaksRules))
    return refuse(again ? 'amendment-needs-reason' : 'broken-rule-needs-reason');
  return ok(settle(publishPairing(decision, draft.round, draft, { note, manual: again || !asComputed })));
}

/** Whether a stage whose fixtures were all planned has a round to publish, or a next stage to draw. */
function hasPlannedRoundsLeft(state: TournamentState): boolean {
  const stage = currentStage(state);
  if (state.closed || traitsOf(state).bracket || traitsOf(state).continuous) return false;
  return state.published < lastRoundOf(state, stage) || stage + 1 < state.stages.length;
}

/** What the arbiter does next. `pair` also stands for publishing a planned round, and for drawing the next stage. */
export function nextStepOf(state: TournamentState): 'start' | 'results' | 'pair' | 'publish' | 'none' {
  if (state.draft) return 'publish';
  if (state.status !== 'running') return state.status === 'draft' ? 'start' : 'none';
  const follows = traitsOf(state).paired ? hasRoundsLeft(state) : hasPlannedRoundsLeft(state);
  return follows && unfinishedFixtures(state).length === 0 ? 'pair' : 'results';
}

function drawNextStage(decision: TournamentDecision): Result<TournamentEvent[]> {
  const { state } = decision;
  const stage = currentStage(state);
  const groups = qualificationsOf(state, stage);
  const missing = openFixtures(state).length;
  if (missing > 0 || !groups.every(isDecided)) return refuse('stage-unfinished', { missing });
  const qualifiers = groups.flatMap((group) => group.qualifiers);
  return ok(settle(decision.record({ type: 'tournament.stage-drawn', data: { stage: stage + 1, qualifiers } })));
}

function publishPlanned(decision: TournamentDecision, round: number): TournamentEvent[] {
  return settle(
    decision.record({ type: 'tournament.round-published', data: { round, fixtures: [], manual: false, note: null } }),
  );
}

/** Where rounds are not paired: starts the tournament, publishes the next round or all of them, or draws the next stage. */
export function releaseRound(decision: TournamentDecision, amongEquals?: readonly string[]): Result<TournamentEvent[]> {
  const { bracket, anyOrder, continuous } = traitsOf(decision.state);
  if ((bracket || continuous) && decision.state.status !== 'draft')
    return refuse(bracket ? 'nothing-to-pair' : 'tournament-started');
  if (bracket) return ok(settle(makeDraw(decision, amongEquals)));
  if (continuous) return ok(publishPlanned(makeDraw(decision, amongEquals), 1));
  const { state } = makeDraw(decision, amongEquals);
  if (state.status === 'finished' || !hasPlannedRoundsLeft(state)) return refuse('no-rounds-left');
  const last = lastRoundOf(state, currentStage(state));
  if (state.published >= last) return drawNextStage(decision);
  const missing = unfinishedFixtures(state).length;
  if (missing > 0) return refuse('round-unfinished', { missing });
  return ok(publishPlanned(decision, anyOrder ? last : state.published + 1));
}

/** Takes back the latest round with all its games, finished or not. */
export function voidRound(decision: TournamentDecision, round: number, { note }: Noted): Result<TournamentEvent[]> {
  const { state } = decision;
  if (stageOfRound(state, round) < currentStage(state)) return refuse('stage-closed');
  const { byRounds, paired } = traitsOf(state);
  if (!byRounds) return refuse('not-in-this-format');
  if (round !== state.published || round === 0) return refuse('not-the-latest-round');
  if (note === null) return refuse('amendment-needs-reason');
  for (const fixture of fixturesOfRound(state, round)) {
    if (paired) decision.remove(fixture);
    else decision.clear(fixture);
    const noShows = countedResult(fixture)
      ? fixture.seated?.filter((player) => entryOf(state, player ?? '')?.status === 'absent')
      : [];
    for (const player of noShows ?? [])
      decision.record({
        type: 'tournament.entry-changed',
        data: { player: player ?? '', status: 'active', note: null },
      });
  }
  decision.removePlayOff();
  return ok(settle(decision.record({ type: 'tournament.round-voided', data: { round, note } })));
}

/** Ends a tournament after the rounds that have been played. Where there are no rounds, open games play on. */
export function finishEarly(decision: TournamentDecision, { note }: Noted): Result<TournamentEvent[]> {
  const { state } = decision;
  const missing = openFixtures(state).length;
  const { continuous } = traitsOf(state);
  if (missing > 0 && !continuous) return refuse('games-unfinished', { missing });
  if (state.status !== 'running') return refuse('not-running');
  if (state.closed && continuous) return ok([]);
  return ok(settle(decision.record({ type: 'tournament.closed', data: { note } })));
}
