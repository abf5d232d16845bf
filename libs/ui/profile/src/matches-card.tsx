import type { MatchFilter } from '@scorebook/contracts';
import { Button, Card, EmptyState, Row } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { MatchList } from '@scorebook/ui-records';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFinishedMatches } from './api';
import { useText } from './messages';

export function MatchesCard({ filter }: { filter: MatchFilter }): ReactNode {
  const t = useText('player');
  const matches = useFinishedMatches(filter);
  return (
    <Card flush title={t('matchList')}>
      <Loaded query={matches}>
        {(items) =>
          items.length > 0 ? (
            <MatchList matches={items} />
          ) : (
            <EmptyState icon={<History />} title={t(filter.opponent ? 'neverMet' : 'noMatches')} />
          )
        }
      </Loaded>
      {matches.hasNextPage && (
        <Row justify="center">
          <Button variant="quiet" disabled={matches.isFetchingNextPage} onClick={() => matches.fetchNextPage()}>
            {t('moreMatches')}
          </Button>
        </Row>
      )}
    </Card>
  );
}
