import type { Draft, Tournament } from '@scorebook/contracts';
import { useEntrants } from '@scorebook/ui-fixtures';
import { Notice } from '@scorebook/ui-kit';
import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** Each rule that the draft breaks, with the players concerned. */
export function DraftWarnings({ tournament, draft }: { tournament: Tournament; draft: Draft }): ReactNode {
  const t = useText('console');
  const format = useFormatter();
  const entrants = useEntrants(tournament);
  return (
    draft.warnings.length > 0 && (
      <Notice tone="warning">
        <ul>
          {draft.warnings.map(({ rule, players }) => (
            <li key={[rule, ...players].join()}>
              {t(`draft.warnings.${rule}`, { names: format.list(players.map(entrants.name)), count: players.length })}
            </li>
          ))}
        </ul>
      </Notice>
    )
  );
}
