import type { StoredEvent } from '@scorebook/event-store';

const OF_FILES = ['tournament.results-listed', 'tournament.revised', 'tournament.revision-undone'];

/** The commits in which a file shaped a tournament. Only an import creates one and draws it at once. */
export function commandsOfFiles(events: readonly StoredEvent[]): Set<string> {
  const first = events[0]?.command;
  const isOfFile = ({ type, command }: StoredEvent): boolean =>
    OF_FILES.includes(type) || (type === 'tournament.drawn' && command === first);
  return new Set(events.filter(isOfFile).map(({ command }) => command));
}
