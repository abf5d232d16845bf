import type { Tournament } from '@scorebook/contracts';
import { RulesInWords } from '@scorebook/ui-formats';
import { Badge, Card, Columns, Item, ItemList, Muted } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { RulesLink } from '@scorebook/ui-play';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';

/** The rules, and who plays by them. */
export function RulesView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const progress = useText('progress');
  const nameOf = useNames();
  return (
    <Columns>
      <Card title={t('tabs.rules')}>
        <RulesInWords tournament={tournament} />
        <RulesLink kind={tournament.kind} variant={tournament.variant} />
      </Card>
      <Card flush title={t(tournament.boards ? 'draft.teams' : 'draft.players')}>
        <ItemList>
          {tournament.entrants.map(({ rating, status, ...person }, index) => (
            <Item key={person.id} title={nameOf(person)}>
              {status !== 'active' && <Badge tone="warning">{progress(`states.${status}`)}</Badge>}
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
