import { Card, EmptyState } from '@scorebook/ui-kit';
import { Presentation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTournaments } from '../api/tournaments';
import { Item, ItemList } from '../parts/item-list';
import { LinkButton } from '../parts/links';
import { Loaded } from '../parts/loaded';
import { Page } from '../parts/page';
import { SelectField } from '../parts/select-field';
import { routes, withQuery } from '../routes';
import { useText } from '../text/use-text';
import { TournamentFacts, TournamentStatus } from '../tournaments/tournament-list';
import { VIEWS, type View } from './programme';
import styles from './wall.module.css';

const ORDER = ['running', 'draft', 'finished'];

export function Chooser(): ReactNode {
  const t = useText('wall');
  const common = useText('common');
  const [show, setShow] = useState<View>();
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
