import type { RoundEntry } from '@scorebook/competition';
import { roundEntryOf, type Stage } from '@scorebook/formats-core';
import { SEATS } from '@scorebook/games-core';
import { arenaProgress } from './progress';
import type { ArenaRules } from './rules';
import { scoreGames, type ArenaGame, type GameScore } from './score';

interface CountedGame extends ArenaGame {
  readonly fixture: string;
  readonly entry: Exclude<RoundEntry, { type: 'bye' }>;
}

export type SheetLine = CountedGame & GameScore;

/** Each entrant's games that count, in the order of play, with what each scored. */
export function sheetsOf(stage: Stage<ArenaRules>): Map<string, SheetLine[]> {
  const late = new Set(arenaProgress(stage)?.late);
  const games = new Map(stage.entrants.map((entrant) => [entrant, [] as CountedGame[]]));
  for (const fixture of stage.fixtures) {
    const { id, section, players, result } = fixture;
    if (!result || section !== 'main' || late.has(id)) continue;
    for (const seat of SEATS) {
      const [player, entry] = [players[seat] ?? '', roundEntryOf(stage, fixture, seat)];
      if (!entry || entry.type === 'bye' || !entry.outcome) continue;
      const berserk = entry.type === 'game' && (result.berserk?.includes(player) ?? false);
      games.get(player)?.push({ fixture: id, entry, outcome: entry.outcome, plies: result.plies, berserk });
    }
  }
  return new Map([...games].map(([entrant, own]) => [entrant, scoreGames(own, stage.rules.streaks ?? true)]));
}
