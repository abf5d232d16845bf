import type { Match } from '@scorebook/contracts';
import { Button, Muted } from '@scorebook/ui-kit';
import { useState, type ReactNode } from 'react';
import { useMatchRatings } from '../api/ratings';
import { useSession } from '../api/session';
import { PlayerLink } from '../player/player-link';
import { useText } from '../text/use-text';
import { Change } from './change';
import { MatchDateButton } from './match-date';
import styles from './ratings.module.css';
import { useRatingText } from './use-rating-text';
import { WorkingDialog } from './working-dialog';

/** What a finished match did to the ratings. The page is whole without it, so it shows nothing until it is known. */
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
