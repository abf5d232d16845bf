import type { Stage } from '@scorebook/formats-core';
import { arenaProgress } from './progress';
import type { ArenaRules } from './rules';

export interface Waiting {
  readonly player: string;
  readonly since: number;
}

/** The fixture that each entrant who is in a game has. */
export function gamesUnderWay(stage: Stage<ArenaRules>): Map<string | null, string> {
  const fixtures = Object.keys(arenaProgress(stage)?.pairedAt ?? {});
  return new Map(fixtures.flatMap((id) => stage.fixtureOf(id)?.players.map((player) => [player, id] as const) ?? []));
}

export function activeIn({ entrants, entryOf }: Stage<ArenaRules>): string[] {
  return entrants.filter((entrant) => entryOf(entrant)?.status === 'active');
}

/** Those who want a game and have none, the longest waiting first. */
export function queueOf(stage: Stage<ArenaRules>): Waiting[] {
  const progress = arenaProgress(stage);
  if (!progress || stage.closed) return [];
  const playing = gamesUnderWay(stage);
  return activeIn(stage)
    .filter((player) => !playing.has(player))
    .map((player) => ({ player, since: progress.freeSince[player] ?? progress.startedAt }))
    .sort((a, b) => a.since - b.since);
}
