import type { Section, Standings, Tournament } from '@scorebook/contracts';
import { useEntrants } from '@scorebook/ui-fixtures';
import { useText } from '../messages';

export interface FlightWinner {
  readonly section: Section;
  /** "Consolation winner". */
  readonly title: string;
  readonly name: string;
}

/** Of the flights that are decided, where there are several. */
export function useFlightWinners(tournament: Tournament): (standings: Pick<Standings, 'flights'>) => FlightWinner[] {
  const t = useText('fixtures');
  const entrants = useEntrants(tournament);
  return ({ flights = [] }) =>
    flights.flatMap(({ section, player }) =>
      player && flights.length > 1
        ? { section, title: t('title', { section: section.replace('-', '_') }), name: entrants.name(player) }
        : [],
    );
}
