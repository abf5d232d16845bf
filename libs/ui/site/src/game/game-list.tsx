import type { MatchSummary } from '@scorebook/contracts';
import { Card, Item, ItemList } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useMatchText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { Links } from '../frame/links';
import { pagesNear } from '../frame/paging';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';

export const GAMES_A_LIST = 100;

function GameItem({ match }: { match: MatchSummary }): ReactNode {
  const { title, outcome, occasion, game, day } = useMatchText(match);
  const { root } = useSite();
  return (
    <Item
      href={root + paths.game(match.id)}
      title={title}
      details={<Details items={[outcome, occasion, game, day]} />}
    />
  );
}

export function GameList({ matches, title }: { matches: readonly MatchSummary[]; title?: string }): ReactNode {
  return (
    <Card flush title={title}>
      <ItemList>
        {matches.map((match) => (
          <GameItem key={match.id} match={match} />
        ))}
      </ItemList>
    </Card>
  );
}

interface GamesPageProps {
  matches: readonly MatchSummary[];
  page: number;
  total: number;
}

export function GamesPage({ matches, page, total }: GamesPageProps): ReactNode {
  const t = useText('site');
  return (
    <Document title={t('games')} part="games" lead={t('allGames', { count: total })}>
      <Links
        look="chips"
        labelled
        label={t('page')}
        links={pagesNear(page, Math.ceil(total / GAMES_A_LIST)).map((each) => ({
          path: paths.games(each),
          text: String(each),
          current: each === page,
        }))}
      />
      <GameList matches={matches} />
    </Document>
  );
}
