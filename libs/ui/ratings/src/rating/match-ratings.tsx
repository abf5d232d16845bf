import type { Match } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Button, Muted } from '@scorebook/ui-kit';
import { PlayerLink } from '@scorebook/ui-people';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { Change } from './change';
import { MatchDateButton } from './match-date';
import { useMatchRatings } from './use-match-ratings';
import { useRatingText } from './use-rating-text';
import { WorkingDialog } from './working-dialog';
import styles from './ratings.module.css';

/** What a finished match did to the ratings. It renders nothing until that has loaded. */
function Changes({ match }: { match: Match }): ReactNode {
  const t = useText('ratings');
  const text = useRatingText();
  const { viewer } = useSession();
  const { data } = useMatchRatings(match.id);
  const [explained, setExplained] = useState(false);
  if (!data || data.unrated === 'no-result') return null;
  if (data.unrated) return <Muted>{t(`unrated.${data.unrated}`)}</Muted>;
  return (
    <div className={styles.summary}>
      {data.speed && <Muted>{t('speeds.counts', { speed: data.speed })}</Muted>}
      <ul aria-label={t('changes')}>
        {data.changes.map(({ player, before, after }) => (
          <li key={player.id}>
            <PlayerLink person={player} />
            <b>{text.rating(after)}</b>
            <Change points={after.rating - before.rating} />
          </li>
        ))}
      </ul>
      <Button size="small" onClick={() => setExplained(true)}>
        {t('working.open')}
      </Button>
      {explained && <WorkingDialog match={match.id} first={viewer?.id} onClose={() => setExplained(false)} />}
    </div>
  );
}

export function MatchRatings({ match }: { match: Match }): ReactNode {
  return (
    <>
      <Changes match={match} />
      <MatchDateButton match={match} />
    </>
  );
}
