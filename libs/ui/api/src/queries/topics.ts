import type { Topic } from '@scorebook/contracts';
import type { QueryFilters } from '@tanstack/react-query';

export type { Topic };

/** `club` stands for a name, a setting or whatever else may change any answer, so every query follows it. */
export function following(topic: Topic): QueryFilters {
  return { predicate: ({ meta }) => !meta?.view && (topic === 'club' || (meta?.follows.includes(topic) ?? false)) };
}

export function matchTopics(id: string): Topic[] {
  return [`match:${id}`, `review:${id}`];
}

/** A tournament also shows which of its matches are being played online, and their scores. */
export function tournamentTopics(id: string): Topic[] {
  return [`tournament:${id}`, `fixtures:${id}`];
}

/** For what changes with a tournament's own events alone. */
export function standingsTopics(id: string): Topic[] {
  return [`tournament:${id}`];
}

/** For lists of matches, and for tables and ratings, which any result may change. A mere move changes neither topic. */
export const ALL_PLAY: readonly Topic[] = ['match', 'tournament'];
