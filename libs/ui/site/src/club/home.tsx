import type { Congress, MatchSummary, RatingLists, SeasonSummary, TournamentSummary } from '@scorebook/contracts';
import { Badge, Card, Columns, Item, ItemList, Stack } from '@scorebook/ui-kit';
import { useRatingText } from '@scorebook/ui-ratings';
import { SeasonFacts } from '@scorebook/ui-seasons';
import { CongressFacts } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { paths, useSite } from '../frame/site';
import { Nothing } from '../frame/table';
import { GameList } from '../game/game-list';
import { useText } from '../messages';
import { TournamentItem } from './tournament-item';

const ORDER = { running: 0, draft: 1, finished: 2 };
const LATEST_GAMES = 5;

/** All that a site holds. */
export interface Contents {
  readonly congresses: readonly Congress[];
  readonly tournaments: readonly TournamentSummary[];
  readonly pools: RatingLists['items'];
  readonly seasons: readonly SeasonSummary[];
  /** Those with moves, the latest first. */
  readonly matches: readonly MatchSummary[];
}

function List({ title, children }: { title?: string; children: readonly ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <Card flush title={title}>
      <ItemList>{children}</ItemList>
    </Card>
  );
}

function Seasons({ seasons, title }: Pick<Contents, 'seasons'> & { title?: string }): ReactNode {
  const t = useText('seasons');
  const { root } = useSite();
  return (
    <List title={title}>
      {seasons.map((season) => (
        <Item
          key={season.id}
          href={root + paths.season(season.id)}
          title={season.name}
          details={<SeasonFacts season={season} />}
        >
          <Badge>{t(`status.${season.status}`)}</Badge>
        </Item>
      ))}
    </List>
  );
}

export function SeasonsPage({ seasons }: Pick<Contents, 'seasons'>): ReactNode {
  const t = useText('seasons');
  return (
    <Document title={t('title')} lead={t('lead')} part="seasons">
      <Seasons seasons={seasons} />
    </Document>
  );
}

export function HomePage({ congresses, tournaments, pools, seasons, matches }: Contents): ReactNode {
  const t = useText('site');
  const words = useText('tournaments');
  const seasonWords = useText('seasons');
  const rating = useRatingText();
  const { root } = useSite();
  const lone = tournaments.filter(({ congress }) => !congress).sort((a, b) => ORDER[a.status] - ORDER[b.status]);
  const empty = [congresses, tournaments, pools, seasons, matches].every(({ length }) => length === 0);
  return (
    <Document title={t('home')}>
      {empty && <Nothing title={t('empty')} />}
      <Columns>
        <Stack>
          <List title={t('events')}>
            {congresses.map((congress) => (
              <Item
                key={congress.id}
                href={root + paths.congress(congress.id)}
                title={congress.name}
                details={<CongressFacts congress={congress} />}
              />
            ))}
          </List>
          <List title={words('title')}>
            {lone.map((tournament) => (
              <TournamentItem key={tournament.id} tournament={tournament} />
            ))}
          </List>
          {matches.length > 0 && <GameList title={t('latest')} matches={matches.slice(0, LATEST_GAMES)} />}
        </Stack>
        <Stack>
          <List title={t('ratings')}>
            {pools.map((pool) => (
              <Item
                key={paths.ratings(pool)}
                href={root + paths.ratings(pool)}
                title={rating.pool(pool)}
                details={t('rated', { players: pool.players, games: pool.games })}
              />
            ))}
          </List>
          <Seasons title={seasonWords('title')} seasons={seasons} />
        </Stack>
      </Columns>
    </Document>
  );
}
