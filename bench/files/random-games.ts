import type { Chance, Game, GameFact, MatchToWrite, SettingsRequest } from '@scorebook/games-core';
import { pick, type Dice } from '../harness/seeded';

const AVOIDED = ['resign', 'offer-draw', 'claim-draw', 'double'];

/** A match of random legal moves, played to its end or to `mostActions`. */
export function randomMatch(game: Game, request: SettingsRequest, dice: Dice, mostActions: number): MatchToWrite {
  const settings = game.settings(request);
  if (!settings.ok) throw new Error(settings.refusal.code);
  const chance: Chance = { dice: () => [1 + dice(6), 1 + dice(6)], lot: (_, size) => dice(size) };
  const games: GameFact[][] = [];
  let state = game.start(settings.value);
  for (let actions = 0; actions < mostActions && !game.outcome(state); actions++) {
    let facts = game.advance(state, chance);
    const seat = game.toAct(state);
    if (facts.length === 0 && seat !== null) {
      const choices = game.actions(state, seat).filter(({ type }) => !AVOIDED.includes(type));
      const decided = game.decide(state, seat, pick(choices, dice), chance);
      if (!decided.ok) throw new Error(decided.refusal.code);
      facts = decided.value;
    }
    for (const fact of facts) {
      if (fact.type === 'game-started') games.push([]);
      games.at(-1)?.push(fact);
      state = game.evolve(state, fact);
    }
  }
  return {
    settings: settings.value,
    names: [`Player ${dice(500)}`, `Player ${500 + dice(500)}`],
    tags: { Event: 'Club championship', Site: 'Town hall', Round: String(1 + dice(9)) },
    playedOn: '2025-10-04',
    games,
    outcome: game.outcome(state),
  };
}

export function fileText(game: Game, formatId: string, match: MatchToWrite): string {
  const format = game.formats.find(({ id }) => id === formatId);
  if (!format) throw new Error(`There is no format ${formatId}.`);
  return format.write(match);
}

/** Adds up the output of `audit --json`. */
export function auditedPlies(output = ''): number {
  const games = output.trimEnd().split('\n');
  return games.reduce((sum, line) => sum + (JSON.parse(line) as { plies: number }).plies, 0);
}
