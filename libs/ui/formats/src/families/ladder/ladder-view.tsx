import type { Rung } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Card, Columns, Item, ItemList, Muted, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { ChallengeButton } from './actions';
import { useLadder, usePlace } from './api';
import { useText } from './messages';
import { OwnCard } from './own-card';
import { StepList } from './path';
import { RungList } from './rung-list';
import { useLadderText } from './wording';

const LATEST = 10;

export function LadderView({ tournament }: TournamentProps): ReactNode {
  const t = useText('ladder');
  const text = useLadderText();
  const { id } = tournament;
  const viewerId = useSession().viewer?.id;
  const { data: place } = usePlace(id, viewerId);
  const reach = place && !place.challenge ? place.reach : [];

  function action({ player }: Rung): ReactNode {
    const target = reach.find((each) => each.player.id === player.id);
    if (!target || !viewerId || target.obstacle) return null;
    return (
      <ChallengeButton variant="primary" size="small" tournament={tournament} challenger={viewerId} defender={player} />
    );
  }

  return (
    <Loaded query={useLadder(id)}>
      {(ladder) => (
        <Stack>
          {viewerId && place?.open && !place.challenge?.fixture && (
            <OwnCard tournament={tournament} viewerId={viewerId} place={place} />
          )}
          <Columns>
            <Card flush title={t('rungs.title')}>
              <RungList {...{ id, ladder, viewerId, reach, action }} />
            </Card>
            <Stack>
              {(ladder.open || ladder.challenges.length > 0) && (
                <Card flush={ladder.challenges.length > 0} title={t('challenges.title')}>
                  {ladder.challenges.length === 0 ? (
                    <Muted>{t('challenges.none')}</Muted>
                  ) : (
                    <ItemList>
                      {ladder.challenges.map((each) => (
                        <Item key={each.number} title={text.pair(each)} details={text.state(each)} />
                      ))}
                    </ItemList>
                  )}
                </Card>
              )}
              {ladder.latest.length > 0 && (
                <Card title={t('latest')}>
                  <StepList named steps={ladder.latest.slice(0, LATEST)} />
                </Card>
              )}
            </Stack>
          </Columns>
        </Stack>
      )}
    </Loaded>
  );
}
