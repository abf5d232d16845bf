import type { ReviewRanking, Tournament, TournamentReviews } from '@scorebook/contracts';
import { routeQuery, tournamentTopics, useHasRole, useSession, useWrite, write } from '@scorebook/ui-api';
import { Button, Card, DataTable, Muted, Notice, Row, Stack, type Column } from '@scorebook/ui-kit';
import { ErrorNotice, Loaded } from '@scorebook/ui-page';
import { PlayerLink } from '@scorebook/ui-people';
import { useQuery } from '@tanstack/react-query';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { FairPlayNotice } from './fair-play-notice';
import { useText } from './messages';
import styles from './progress.module.css';

/** A finished review is not in the log, so no live update tells of it. */
const POLL_MS = 3000;

function Ranking({ ranking: { mark, unproven, rows } }: { ranking: ReviewRanking }): ReactNode {
  const t = useText('reviewed');
  const { viewer } = useSession();
  const title = t(`tournament.ranking.${mark}`);
  const columns: Column<ReviewRanking['rows'][number]>[] = [
    { heading: t('tournament.rank'), cell: ({ rank }) => rank },
    { heading: t('tournament.player'), names: true, cell: ({ player }) => <PlayerLink person={player} /> },
    { heading: t('tournament.matches'), minor: true, cell: ({ matches }) => matches },
    { heading: t('tournament.decisions'), minor: true, cell: ({ decisions }) => decisions },
    { heading: t(`marks.${mark}`), cell: ({ value }) => <b>{t(`values.${mark}`, { value })}</b> },
  ];
  return (
    <Stack gap="s">
      <Card flush title={title}>
        <DataTable
          label={title}
          columns={columns}
          rows={rows}
          keyOf={({ player }) => player.id}
          highlight={viewer?.id}
        />
      </Card>
      <Muted>
        {t(`scale.${mark}`)} {t('tournament.note')} {unproven && t('unproven')}
      </Muted>
    </Stack>
  );
}

function Work({ id, reviews }: { id: string; reviews: TournamentReviews }): ReactNode {
  const t = useText('reviewed');
  const official = useHasRole('arbiter');
  const ask = useWrite(() => write('POST /tournaments/{id}/reviews', { path: { id } }));
  const stop = useWrite(() => write('DELETE /tournaments/{id}/reviews', { path: { id } }));
  const { matches, reviewed, waiting, failed, hasEngine } = reviews;
  const lacking = matches - reviewed - waiting;
  if (matches === 0) return <Muted>{t('tournament.noMoves')}</Muted>;
  return (
    <>
      <p role="status">
        {t('tournament.count', { reviewed, matches })} {waiting > 0 && t('tournament.waiting', { count: waiting })}{' '}
        {failed > 0 && t('tournament.failed', { count: failed })}
      </p>
      {waiting > 0 && (
        <progress className={styles.progress} aria-label={t('tournament.title')} max={matches} value={reviewed} />
      )}
      {reviewed < matches && !hasEngine && <Notice>{t('tournament.noEngine')}</Notice>}
      {lacking > 0 && hasEngine && !official && <Muted>{t('tournament.askArbiter')}</Muted>}
      <ErrorNotice error={ask.error ?? stop.error} />
      {official && (waiting > 0 || (lacking > 0 && hasEngine)) && (
        <Row>
          {lacking > 0 && hasEngine && (
            <Button variant="primary" disabled={ask.isPending} onClick={() => ask.mutate()}>
              <ScanSearch />
              {t(lacking === matches ? 'tournament.reviewAll' : 'tournament.reviewRest')}
            </Button>
          )}
          {waiting > 0 && (
            <Button disabled={stop.isPending} onClick={() => stop.mutate()}>
              {t('tournament.stop')}
            </Button>
          )}
        </Row>
      )}
    </>
  );
}

/** A tournament's tab. */
export function ReviewsView({ tournament: { id } }: { tournament: Tournament }): ReactNode {
  const t = useText('reviewed');
  const query = useQuery({
    ...routeQuery('GET /tournaments/{id}/reviews', { path: { id }, follows: tournamentTopics(id) }),
    refetchInterval: ({ state }) => (state.data?.waiting ? POLL_MS : false),
  });
  return (
    <Loaded query={query}>
      {(reviews) => (
        <Stack gap="l">
          <Card title={t('tournament.title')}>
            <Work id={id} reviews={reviews} />
          </Card>
          <FairPlayNotice {...reviews} />
          {reviews.rankings.map((ranking) => (
            <Ranking key={ranking.mark} ranking={ranking} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
