import { viewQuery } from '@scorebook/ui-api';
import { useFixtureText } from '@scorebook/ui-fixtures';
import { Button, Card, Item, ItemList, Link } from '@scorebook/ui-kit';
import { Details, Loaded, routes, withQuery } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { PlayerProps } from '../../core/format-ui';
import { useText } from './messages';
import { ScoreDialog } from './score-dialog';

export function OwnPlace({ tournament, viewerId }: PlayerProps): ReactNode {
  const t = useText('keizer');
  const { score } = useFixtureText(tournament);
  const [opened, setOpened] = useState(false);
  const { id } = tournament;
  const query = useQuery(viewQuery('GET /tournaments/{id}/own-standing', { path: { id } }, `standing:${id}`, viewerId));
  const all = <Link href={withQuery(routes.tournament, { id, tab: 'standings' })}>{t('phone.all')}</Link>;
  return (
    <Card flush title={t('phone.title')} action={all}>
      <Loaded query={query}>
        {({ rows: [row], count }) =>
          row ? (
            <>
              <ItemList>
                <Item
                  title={t('phone.place', { rank: row.rank, count })}
                  details={
                    <Details
                      items={[
                        row.value !== undefined && t('phone.value', { value: row.value }),
                        t('phone.record', { won: row.won, drawn: row.drawn, lost: row.lost }),
                      ]}
                    />
                  }
                />
                <Item title={t('phone.score', { score: score(row.points) })}>
                  <Button size="small" onClick={() => setOpened(true)}>
                    {t('phone.working')}
                  </Button>
                </Item>
              </ItemList>
              {opened && <ScoreDialog tournament={tournament} player={row.player} onClose={() => setOpened(false)} />}
            </>
          ) : (
            <ItemList>
              <Item title={t('phone.none')} />
            </ItemList>
          )
        }
      </Loaded>
    </Card>
  );
}
