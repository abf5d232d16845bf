import type { Person, Tournament } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { usePools, usePoolText } from '@scorebook/ui-fixtures';
import { useEventText } from '@scorebook/ui-tournaments';
import { useText } from './messages';
import { listSlides, type Slides } from './slide';
import { squeezed } from './squeezed';

/** Pools are not public, so they are shown only where someone who is signed in has fixed the wall to them. */
export function usePoolSlides(tournament: Tournament, chosen: boolean): Slides {
  const paper = useText('paper');
  const event = useEventText(tournament);
  const text = usePoolText();
  const { viewer } = useSession();
  const { items = [], final } = usePools(tournament.id, chosen && viewer !== null).data ?? {};
  return (size) =>
    items.flatMap((pool) =>
      listSlides<Person>(
        {
          title: pool.label,
          legend: text.terms(pool),
          rows: event.byName(pool.paid, ({ id }) => id),
          columns: [
            { heading: paper('pools.paid'), look: 'strong', cell: ({ id }) => squeezed(event.name(id)) },
            final === true && { heading: paper('pools.wins'), cell: ({ id }) => squeezed(text.wins(pool, id) ?? '') },
          ],
        },
        size,
      ),
    );
}
