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
  // Where rematches and second byes are a matter of course, what counts is how soon they come.
  const keyOf = (rule: Draft['warnings'][number]['rule']): Parameters<typeof t>[0] =>
    tournament.traits.rankValues && (rule === 'rematch' || rule === 'second-bye')
      ? `draft.warnings.early-${rule}`
      : `draft.warnings.${rule}`;
  return (
    draft.warnings.length > 0 && (
      <Notice tone="warning">
        <ul>
          {draft.warnings.map(({ rule, players }) => (
            <li key={[rule, ...players].join()}>
              {t(keyOf(rule), { names: format.list(players.map(entrants.name)), count: players.length })}
            </li>
          ))}
        </ul>
      </Notice>
    )
  );
}
