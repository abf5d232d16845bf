import type { Tournament } from '@scorebook/contracts';
import { Badge, Card, Columns, Muted } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Item, ItemList } from '../../parts/item-list';
import { Details } from '../../parts/page';
import { RulesLink } from '../../rules/rules-link';
import { useNames } from '../../text/use-names';
import { useText } from '../../text/use-text';
import { RulesInWords } from './rules-in-words';

/** The rules, and who plays by them. */
export function RulesView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const nameOf = useNames();
  return (
    <Columns>
      <Card title={t('tabs.rules')}>
        <RulesInWords tournament={tournament} />
        <RulesLink kind={tournament.kind} variant={tournament.variant} />
      </Card>
      <Card flush title={t('draft.players')}>
        <ItemList>
          {tournament.entrants.map(({ rating, status, ...person }, index) => (
            <Item key={person.id} title={nameOf(person)}>
              {status !== 'active' && <Badge tone="warning">{t(`states.${status}`)}</Badge>}
              <Muted>
                <Details
                  items={[
                    rating !== null && t('rating', { rating }),
                    (tournament.draw === 'seeded' || (tournament.draw === 'rating' && tournament.status !== 'draft')) &&
                      t('seed', { seed: index + 1 }),
                  ]}
                />
              </Muted>
            </Item>
          ))}
        </ItemList>
      </Card>
    </Columns>
  );
}
