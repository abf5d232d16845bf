import { ok, SEATS, type BySeat, type Result, type Seat } from '@scorebook/games-core';
import { commitTo } from '@scorebook/ledger';
import type { ChosenGame } from '../game-choice';
import { holds, type Actor } from '../member/actor';
import { refuse } from '../refusals';
import type { FixtureLink, MatchEvent } from './events';
import { chanceFrom, playOn } from './play-on';

export interface MatchSetup extends ChosenGame {
  readonly players: BySeat<string>;
  readonly challenger?: Seat;
  readonly oneDevice?: boolean;
  readonly fixture?: FixtureLink;
}

/** `serverSeed` is a fresh secret; only its hash is recorded, and only where the game uses chance. */
export function openMatch(
  { game, settings, players, challenger, oneDevice, fixture }: MatchSetup,
  serverSeed: string,
): MatchEvent[] {
  const commitment = game.usesChance(settings) ? commitTo(serverSeed) : null;
  const created: MatchEvent = {
    type: 'match.created',
    data: {
      kind: game.kind,
      rulesVersion: game.rulesVersion,
      settings,
      players,
      origin: 'online',
      oneDevice: oneDevice ?? false,
      challenger: challenger ?? null,
      fixture: fixture ?? null,
      commitment,
    },
  };
  const waits = commitment !== null || challenger !== undefined;
  return waits ? [created] : [created, ...playOn(game, game.start(settings), [], chanceFrom(null))];
}

/** A match that its maker plays in is a challenge, whatever the maker's role. */
export function arrangeMatch(chosen: ChosenGame, players: BySeat<string>, actor: Actor): Result<MatchSetup> {
  if (players[0] === players[1]) return refuse('same-player-twice');
  const challenger = SEATS.find((seat) => players[seat] === actor.id);
  if (challenger === undefined && !holds(actor, 'arbiter')) return refuse('not-your-match');
  return ok({ ...chosen, players, challenger });
}
