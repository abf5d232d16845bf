import { useCongresses, useTournaments } from '@scorebook/ui-api';
import { Card, EmptyState, Item, ItemList, LinkButton, SelectField } from '@scorebook/ui-kit';
import { Loaded, Page, routes, withQuery } from '@scorebook/ui-page';
import { CongressFacts, TournamentFacts, TournamentStatus } from '@scorebook/ui-tournaments';
import { Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { VIEWS, type View } from './programme';
import styles from './wall.module.css';

const ORDER = ['running', 'draft', 'finished'];

export function Chooser(): ReactNode {
  const t = useText('wall');
  const common = useText('common');
  const [show, setShow] = useState<View>();
  const congresses = useCongresses().data?.items ?? [];
  return (
    <main className={styles.chooser}>
      <Page
        title={t('title')}
        lead={t('chooser.lead')}
        width="medium"
        actions={<LinkButton href={routes.home}>{common('goHome')}</LinkButton>}
      >
        <SelectField
          label={t('chooser.show')}
          unset={t('chooser.automatic')}
          values={VIEWS}
          value={show}
          nameOf={(view) => t(`views.${view}`)}
          onChange={setShow}
        />
        <Loaded query={useTournaments()}>
          {(tournaments) => (
            <Card flush>
              {tournaments.length === 0 && <EmptyState icon={<Presentation />} title={t('chooser.empty')} />}
              <ItemList>
                {congresses.map((congress) => (
                  <Item
                    key={congress.id}
                    href={withQuery(routes.wall, { event: congress.id, show })}
                    title={congress.name}
                    details={<CongressFacts congress={congress} />}
                  />
                ))}
                {tournaments
                  .toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status))
                  .map((tournament) => (
                    <Item
                      key={tournament.id}
                      href={withQuery(routes.wall, { id: tournament.id, show })}
                      title={tournament.name}
                      details={<TournamentFacts tournament={tournament} />}
                    >
                      <TournamentStatus tournament={tournament} />
                    </Item>
                  ))}
              </ItemList>
            </Card>
          )}
        </Loaded>
      </Page>
    </main>
  );
}
