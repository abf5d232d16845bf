import type { Topic, ViewName } from '@scorebook/contracts';

/** What a tab, or a whole browser, wants to hear of. Both lists are sorted, so that equal ones look alike. */
export interface Interest {
  readonly topics: readonly Topic[];
  readonly views: readonly ViewName[];
}

export const NO_INTEREST: Interest = { topics: [], views: [] };

export function unionOf(interests: readonly Interest[]): Interest {
  return {
    topics: [...new Set(interests.flatMap(({ topics }) => topics))].sort(),
    views: [...new Set(interests.flatMap(({ views }) => views))].sort(),
  };
}

export function isEmpty({ topics, views }: Interest): boolean {
  return topics.length + views.length === 0;
}
