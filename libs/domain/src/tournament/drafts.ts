import {
  checkPairing,
  explainPairing,
  type BoardExplanation,
  type BrokenRule,
  type Pairing,
  type PairingRequest,
} from '@scorebook/competition';
import type { FormatRules } from '@scorebook/formats';
import { presentIn, type Stage, type Unpairable } from '@scorebook/formats-core';
import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import { hasBegun } from './dependents';
import type { TournamentEvent } from './events';
import { hasRoundsLeft } from './settle';
import { stageView } from './stage-view';
import { currentStage, formatOf, traitsOf } from './stages';
import { PAIRING_RULES_VERSION } from './start';
import { fixturesOfRound, openFixtures, playersOf, type FixtureState, type TournamentState } from './state';

export type DraftWarning = BrokenRule | { readonly rule: 'unpaired'; readonly players: readonly string[] };

function stageBefore(state: TournamentState, round: number): Stage<FormatRules> {
  return stageView(state, currentStage(state), { throughRound: round - 1 });
}

/** All that a round is paired from, with everyone who is due to play in it. */
export function pairingRequest(state: TournamentState, round: number): PairingRequest {
  const { id, nextPairing } = formatOf(state);
  if (!nextPairing) throw new Error(`The rounds of format ${id} are not paired`);
  return nextPairing(stageBefore(state, round));
}

/** Everyone who is due to play in a round. */
export function presentFor(state: TournamentState, round: number): readonly string[] {
  return formatOf(state).pairer ? presentIn(stageBefore(state, round)) : pairingRequest(state, round).present;
}

/** Undefined unless the format pairs by a system of its own. */
export function ownPairing(
  state: TournamentState,
  round: number,
  present: readonly string[],
): Pairing | Unpairable | undefined {
  return formatOf(state).pairer?.pair(stageBefore(state, round), present);
}

export function explainBoards(state: TournamentState, round: number, pairing: Pairing): BoardExplanation[] {
  const { pairer } = formatOf(state);
  if (pairer) return pairer.explain?.(stageBefore(state, round), pairing) ?? [];
  return explainPairing({ ...pairingRequest(state, round), present: playersIn(pairing) }, pairing);
}

export function pairingOf(state: TournamentState, fixtures: readonly FixtureState[]): Pairing {
  const sides = fixtures.toSorted((a, b) => a.board - b.board).map((fixture) => playersOf(state, fixture));
  return {
    pairs: sides.flatMap(([white, black]) => (white && black ? [[white, black] as const] : [])),
    bye: sides.find(([, black]) => black === null)?.[0] ?? null,
  };
}

export function playersIn({ pairs, bye }: Pairing): string[] {
  return bye === null ? pairs.flat() : [...pairs.flat(), bye];
}

/** The games of a published round that stay when it is paired again. */
export function lockedFixtures(state: TournamentState, round: number, begun: ReadonlySet<string>): FixtureState[] {
  return fixturesOfRound(state, round).filter((fixture) => hasBegun(fixture, begun));
}

export function unfinishedFixtures(state: TournamentState): FixtureState[] {
  return openFixtures(state).filter(({ adjourned, section }) => adjourned === null && section !== 'board');
}

/** The number of the round to draft: the next one, or the current one `again`. */
export function roundToDraft(state: TournamentState, again: boolean): Result<number> {
  if (!traitsOf(state).paired) return refuse('not-in-this-format');
  if (again) return state.published > 0 && !state.closed ? ok(state.published) : refuse('no-round-published');
  const missing = unfinishedFixtures(state).length;
  if (missing > 0) return refuse('round-unfinished', { missing });
  return hasRoundsLeft(state) ? ok(state.published + 1) : refuse('no-rounds-left');
}

/** Checks that a pairing can be played at all. Which pairing rules it breaks is a matter for warnings. */
export function checkDraft(
  state: TournamentState,
  round: number,
  pairing: Pairing,
  begun: ReadonlySet<string>,
): Result<Pairing> {
  const placed = playersIn(pairing);
  if (new Set(placed).size < placed.length) return refuse('same-player-twice');
  const locked = pairingOf(state, lockedFixtures(state, round, begun));
  const pairs = new Set(pairing.pairs.map(String));
  if (!locked.pairs.every((pair) => pairs.has(String(pair)))) return refuse('game-already-begun');
  const available = new Set([...presentFor(state, round), ...playersIn(locked)]);
  if (!placed.every((player) => available.has(player))) return refuse('player-not-present');
  return ok(pairing);
}

export function draftEvent(round: number, { pairs, bye }: Pairing, manual: boolean): TournamentEvent {
  return { type: 'tournament.round-drafted', data: { round, pairs, bye, manual, rulesVersion: PAIRING_RULES_VERSION } };
}

export function draftWarnings(state: TournamentState, round: number, pairing: Pairing): DraftWarning[] {
  const placed = new Set(playersIn(pairing));
  const unpaired = presentFor(state, round).filter((player) => !placed.has(player));
  return [
    ...(formatOf(state).pairer?.check(stageBefore(state, round), pairing) ??
      checkPairing({ ...pairingRequest(state, round), present: [...placed] }, pairing)),
    ...(unpaired.length > 0 ? [{ rule: 'unpaired', players: unpaired } as const] : []),
  ];
}

/** The current round as published, less those who have left it, for the arbiter to change by hand. */
export function publishedPairing(state: TournamentState, begun: ReadonlySet<string>): Pairing {
  const present = new Set(presentFor(state, state.published));
  const stands = (fixture: FixtureState): boolean =>
    hasBegun(fixture, begun) || playersOf(state, fixture).every((player) => player === null || present.has(player));
  return pairingOf(state, fixturesOfRound(state, state.published).filter(stands));
}
