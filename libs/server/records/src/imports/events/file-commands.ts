import type { StoredEvent } from '@scorebook/event-store';

const OF_FILES = ['tournament.results-listed', 'tournament.revised', 'tournament.revision-undone'];

/**
 * The ids of the commits in which an import changed a tournament. Only an import creates and draws one in a single
 * commit.
 */
export function commandsOfFiles(events: readonly StoredEvent[]): Set<string> {
  const first = events[0]?.command;
  const isOfFile = ({ type, command }: StoredEvent): boolean =>
    OF_FILES.includes(type) || (type === 'tournament.drawn' && command === first);
  return new Set(events.filter(isOfFile).map(({ command }) => command));
}
