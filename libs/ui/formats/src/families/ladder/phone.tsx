import { Card } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { NowProps, PlayerProps } from '../../core/format-ui';
import { ChallengeButton } from './actions';
import { usePlace } from './api';
import styles from './ladder.module.css';
import { useText } from './messages';
import { OwnCard } from './own-card';
import { Path } from './path';
import { useLadderText } from './wording';

export function LadderNow({ usual, playing, children, ...props }: NowProps): ReactNode {
  const { tournament, viewerId } = props;
  const t = useText('ladder');
  const { name } = useLadderText();
  const query = usePlace(tournament.id, viewerId);
  if (playing) {
    // A game that an arbiter has reopened must not hide a challenge that waits for an answer.
    const waiting = query.data?.challenge?.fixture === null && query.data;
    return (
      <>
        {waiting && <OwnCard {...props} place={waiting} />}
        {usual}
      </>
    );
  }
  return (
    <Loaded query={query}>
      {(place) =>
        !place.open || place.challenge?.fixture ? (
          usual
        ) : (
          <OwnCard {...props} place={place}>
            {!place.challenge && place.reach.length > 0 && (
              <ol className={styles.rungs} data-inset aria-label={t('own.reach')}>
                {place.reach.map(({ rung, player, obstacle }) => (
                  <li key={player.id}>
                    <span className={styles.number}>{rung}</span>
                    <div className={styles.who}>
                      <strong>{name(player)}</strong>
                      {obstacle && <p>{t(`obstacles.${obstacle}`)}</p>}
                    </div>
                    {!obstacle && (
                      <ChallengeButton
                        variant="primary"
                        size="small"
                        tournament={tournament}
                        challenger={viewerId}
                        defender={player}
                      />
                    )}
                  </li>
                ))}
              </ol>
            )}
            {children}
          </OwnCard>
        )
      }
    </Loaded>
  );
}

export function OwnPath({ tournament, viewerId }: PlayerProps): ReactNode {
  const t = useText('ladder');
  const { data: place } = usePlace(tournament.id, viewerId);
  return (
    place && (
      <Card title={t('path.own')}>
        <Path place={place} />
      </Card>
    )
  );
}
