import { findGame, findRules, GAMES } from '@scorebook/games';
import { ok, type Game, type GameSettings, type Result, type SettingsRequest } from '@scorebook/games-core';
import { refuse } from './refusals';

export interface ChosenGame {
  readonly game: Game;
  readonly settings: GameSettings;
}

export function chooseGame(request: SettingsRequest & { readonly kind: string }): Result<ChosenGame> {
  const game = findGame(request.kind);
  if (!game) return refuse('unknown-game', { kind: request.kind, kinds: GAMES.map(({ kind }) => kind).join(', ') });
  const settings = game.settings(request);
  return settings.ok ? ok({ game, settings: settings.value }) : settings;
}

/** For a kind that the log has recorded, where not knowing it is a fault and not a refusal. */
export function recordedGame(kind: string): Game {
  const game = findGame(kind);
  if (!game)
    throw new Error(`The log holds a game of ${kind}, which this Scorebook does not know. Upgrade to read it.`);
  return game;
}

/** A match keeps the rules that it was created under. */
export function recordedRules(kind: string, version: number): Game {
  const game = findRules(kind, version);
  if (!game)
    throw new Error(
      `The log holds a game of ${kind} under rules version ${version}, which this Scorebook does not know. Upgrade to read it.`,
    );
  return game;
}
