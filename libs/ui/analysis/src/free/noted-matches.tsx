import { usePages } from '@scorebook/ui-api';
import { Button, Card, Muted } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import { MatchList } from '@scorebook/ui-records';
import type { ReactNode } from 'react';
import { useText } from '../messages';

const PAGE_SIZE = 10;

export function NotedMatches(): ReactNode {
  const t = useText('study');
  const matches = usePages('GET /notes', { query: { limit: PAGE_SIZE }, follows: [] });
  return (
    <Loaded query={matches}>
      {(items) =>
        items.length === 0 ? (
          <Muted>{t('noNotes')}</Muted>
        ) : (
          <>
            <Card flush>
              <MatchList matches={items} />
            </Card>
            {matches.hasNextPage && <Button onClick={() => matches.fetchNextPage()}>{t('moreNotes')}</Button>}
          </>
        )
      }
    </Loaded>
  );
}
