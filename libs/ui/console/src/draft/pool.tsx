import { useEntrants } from '@scorebook/ui-fixtures';
import { Button } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { pairedWithBye } from './edits';
import { PlayerChip, type Editing } from './player-chip';
import styles from './draft.module.css';

/** Those who are present and on no board. */
export function Pool({ editing }: { editing: Editing }): ReactNode {
  const t = useText('console');
  const { tournament, draft, busy } = editing;
  const entrants = useEntrants(tournament);
  if (draft.unpaired.length === 0) return null;

  const { bye } = draft;
  return (
    <section className={styles.pool} aria-label={t('draft.pool')}>
      <h3>{t('draft.pool')}</h3>
      {draft.unpaired.length > 1 && <p>{t('draft.poolHint')}</p>}
      <ul>
        {draft.unpaired.map((player) => (
          <li key={player}>
            <PlayerChip editing={editing} player={player} />
            <Button
              size="small"
              disabled={busy}
              onClick={() => editing.save(bye ? pairedWithBye(draft, bye, player) : { ...draft, bye: player })}
            >
              {bye ? t('draft.pairWith', { name: entrants.name(bye) }) : t('draft.giveBye')}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
