import type { QueryFilters } from '@tanstack/react-query';

/** An event of any other category, such as a member's or the club's, may change any answer, so every query follows it. */
const CATEGORIES = ['match', 'review', 'tournament', 'season', 'import'] as const;
type Category = (typeof CATEGORIES)[number];

/** One stream, or all the streams of a category. */
export type Topic = `${Category}:${string}` | Category;

/** The two topics under which a stream can be followed, or null if every query follows it. */
export function topicsOf(stream: string): { stream: Topic; category: Category } | null {
  const [name, id] = stream.split(':');
  const category = CATEGORIES.find((each) => each === name);
  return category ? { stream: `${category}:${id}`, category } : null;
}

export function following(topic: Topic): QueryFilters {
  return { predicate: ({ meta }) => meta?.follows.includes(topic) ?? false };
}

export function matchTopics(id: string): Topic[] {
  return [`match:${id}`, `review:${id}`];
}

/** A tournament shows how its matches stand, and those have streams of their own. */
export function tournamentTopics(id: string): Topic[] {
  return [`tournament:${id}`, 'match'];
}

/** For what changes with a tournament's own events, and not with every move that is played in the hall. */
export function standingsTopics(id: string): Topic[] {
  return [`tournament:${id}`];
}

/** For lists of matches, and for tables and ratings, which any result may change. */
export const ALL_PLAY: readonly Topic[] = ['match', 'tournament'];
