import type { Standings } from '@scorebook/contracts';
import { useNames } from '../../text/use-names';
import { useText } from '../../text/use-text';

/** The sentences that explain what is missing from a table: a player, or a place. */
export function useTableNotes(): (table: Pick<Standings, 'rows' | 'annulled'>) => string[] {
  const t = useText('standings');
  const nameOf = useNames();
  return ({ rows, annulled }) => [
    ...annulled.map(({ player: id, name, status }) => t('annulled', { name: nameOf({ id, name }), status })),
    ...(rows.some(({ rank }, index) => rank > index + 1) ? [t('emptyPlace')] : []),
  ];
}
