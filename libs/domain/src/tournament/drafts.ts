import {
  checkPairing,
  type BrokenRule,
  type Pairing,
  type PairingRequest,
  type PairingRules,
} from '@scorebook/competition';
import { ok, type Result } from '@scorebook/games-core';
import { refuse } from '../refusals';
import { crosstableOf, eliminationRounds } from './crosstable';
import type { TournamentEvent } from './events';
import { hasBegun } from './results';
import { isPaired } from './rules';
import { hasRoundsLeft } from './settle';
import { entryOf, fixturesOfRound, playersOf, type FixtureState, type TournamentState } from './state';

export type DraftWarning = BrokenRule | { readonly rule: 'unpaired'; readonly players: readonly string[] };

export function pairingRulesOf({ initialColour, acceleration, rules, players }: TournamentState): PairingRules {
  // Under Baku, a late entrant who is ranked among the accelerated players joins them.
  const group = (listed: readonly string[]): readonly string[] =>
    rules.accelerated ? players.slice(0, players.findLastIndex((player) => listed.includes(player)) + 1) : listed;
  const entered = new Set(players);
  return {
    initialColour,
    // A group may name someone who has not come.
    forbidden: rules.forbidden
      .map((each) => ({ ...each, players: each.players.filter((player) => entered.has(player)) }))
      .filter((each) => each.players.length > 1),
    acceleration: acceleration.map(({ tenths, ...each }) => ({
      ...each,
      players: group(each.players),
      points: tenths / 10,
    })),
  };
}

/** All that a round is paired from, with everyone who is due to play in it. */
export function pairingRequest(state: TournamentState, round: number): PairingRequest {
  const table = crosstableOf(state, { throughRound: round - 1 });
  const out = eliminationRounds(state, table);
  const isPresent = (player: string): boolean => {
    const entry = entryOf(state, player);
    return entry?.status === 'active' && entry.byes[round] === undefined && !out.has(player);
  };
  return {
    ...pairingRulesOf(state),
    method: state.format === 'lives' ? 'lives' : 'dutch',
    table,
    present: state.players.filter(isPresent),
  };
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

export function unfinishedFixtures({ fixtures }: TournamentState): FixtureState[] {
  return fixtures.filter(({ status, adjourned }) => status === 'open' && adjourned === null);
}

/** The number of the round to draft: the next one, or the current one `again`. */
export function roundToDraft(state: TournamentState, again: boolean): Result<number> {
  if (!isPaired(state)) return refuse('not-in-this-format');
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
  const available = new Set([...pairingRequest(state, round).present, ...playersIn(locked)]);
  if (!placed.every((player) => available.has(player))) return refuse('player-not-present');
  return ok(pairing);
}

export function draftEvent(round: number, { pairs, bye }: Pairing, manual: boolean): TournamentEvent {
  return { type: 'tournament.round-drafted', data: { round, pairs, bye, manual } };
}

export function draftWarnings(state: TournamentState, round: number, pairing: Pairing): DraftWarning[] {
  const request = pairingRequest(state, round);
  const placed = new Set(playersIn(pairing));
  const unpaired = request.present.filter((player) => !placed.has(player));
  return [
    ...checkPairing({ ...request, present: [...placed] }, pairing),
    ...(unpaired.length > 0 ? [{ rule: 'unpaired', players: unpaired } as const] : []),
  ];
}

/** The current round as published, less those who have left it, for the arbiter to change by hand. */
export function publishedPairing(state: TournamentState, begun: ReadonlySet<string>): Pairing {
  const present = new Set(pairingRequest(state, state.published).present);
  const stands = (fixture: FixtureState): boolean =>
    hasBegun(fixture, begun) || playersOf(state, fixture).every((player) => player === null || present.has(player));
  return pairingOf(state, fixturesOfRound(state, state.published).filter(stands));
}
