import { ok, SEATS, type BySeat, type Result, type Seat } from '@scorebook/games-core';
import { commitTo, drawLot } from '@scorebook/ledger';
import { recordedGame, type ChosenGame } from '../game-choice';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import { timeControlFrom, type TimeControlRequest } from '@scorebook/clocks';
import type { FixtureLink, MatchCreated, MatchEvent, MatchTerms } from './events';
import { waitsForPlayers } from './evolve';
import { chanceFrom, playOn } from './play-on';
import { seatOf, type MatchState } from './state';

export { checkChallenge, refuseChallenge } from './challenges';

export interface MatchSetup extends ChosenGame, MatchTerms {
  readonly players: BySeat<string>;
  readonly clock?: TimeControlRequest | null;
  readonly clockOffsetMs?: number;
  readonly challenger?: Seat;
  readonly oneDevice?: boolean;
  readonly fixture?: FixtureLink;
}

/** `serverSeed` is a fresh secret; only its hash is recorded, and only where the game uses chance. */
export function openMatch(setup: MatchSetup, serverSeed: string, now: number): MatchEvent[] {
  const { game, settings, players } = setup;
  const data: MatchCreated = {
    kind: game.kind,
    rulesVersion: game.rulesVersion,
    settings,
    players,
    origin: 'online',
    oneDevice: setup.oneDevice ?? false,
    challenger: setup.challenger ?? null,
    fixture: setup.fixture ?? null,
    commitment: game.usesChance(settings) ? commitTo(serverSeed) : null,
    timeControl: timeControlFrom(setup.clock, setup) ?? undefined,
    ...(setup.clock && setup.clockOffsetMs ? { clockOffsetMs: setup.clockOffsetMs } : {}),
    ...(setup.takebacks && { takebacks: true }),
    ...(setup.coloursByLot && { coloursByLot: true }),
    ...(setup.berserk && setup.clock && { berserk: true }),
    ...(setup.backToBack && { backToBack: true }),
    ...(setup.unrated && { unrated: true }),
    ...(setup.partners?.some((partner) => partner !== null) && { partners: setup.partners }),
  };
  const created: MatchEvent = { type: 'match.created', data };
  if (waitsForPlayers(data)) return [created];
  return [created, ...playOn({ game, play: game.start(settings), clock: null }, [], { now, chance: chanceFrom(null) })];
}

/** If its creator is one of the players, a match is a challenge that the other has to accept, even from an arbiter. */
export function arrangeMatch(setup: MatchSetup, actor: Actor): Result<MatchSetup> {
  const { players } = setup;
  if (players[0] === players[1]) return refuse('same-player-twice');
  const challenger = SEATS.find((seat) => players[seat] === actor.id);
  if (challenger === undefined && !holds(actor, 'arbiter')) return refuse('not-your-match');
  return ok({ ...setup, challenger, takebacks: true });
}

/**
 * A challenge's lot waits until it is accepted, so that neither player can back out of a colour. Any other match's is
 * drawn at once.
 */
export function withColoursByLot(setup: MatchSetup, lot: string): MatchSetup {
  if (!setup.game.hasColours) return setup;
  return setup.challenger === undefined
    ? { ...setup, players: drawColours(lot, setup.players) }
    : { ...setup, coloursByLot: true };
}

export function drawColours(lot: string, players: BySeat<string>): BySeat<string> {
  return drawLot(lot, players)[0] === players[0] ? players : [players[1], players[0]];
}

/**
 * The same match again, under the rules now in force. The seats are exchanged, except on one device, where its owner
 * always has the first.
 */
export function arrangeRematch(state: MatchState, actor: Actor): Result<MatchSetup> {
  const { game, settings, players, oneDevice } = state;
  if (seatOf(state, actor.id) === undefined) return refuse('not-your-match');
  if (!state.result) return refuse('match-not-over');
  const again = { game: recordedGame(game.kind), settings, clock: state.clock?.control };
  return oneDevice
    ? ok({ ...again, players, oneDevice, takebacks: true })
    : arrangeMatch({ ...again, players: [players[1], players[0]] }, actor);
}
