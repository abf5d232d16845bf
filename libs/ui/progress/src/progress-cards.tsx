import type { ProgressPoint, ProgressSeries } from '@scorebook/contracts';
import { averageOf } from '@scorebook/review';
import { ALL_PLAY, routeQuery } from '@scorebook/ui-api';
import { TimeChart, type TimePoint } from '@scorebook/ui-charts';
import { Button, Card, DataTable, Disclosure, Link, Muted, Row, type Column } from '@scorebook/ui-kit';
import { replayUrl } from '@scorebook/ui-page';
import { useFormats, useGameText, useNames } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FairPlayNotice } from './fair-play-notice';
import { useText } from './messages';

const PAGE_SIZE = 10;

/** The matches of one day make one point. */
function dailyPoints(points: readonly ProgressPoint[]): TimePoint[] {
  const days = [...new Set(points.flatMap(({ playedOn }) => playedOn ?? []))];
  return days.map((day) => ({ day, value: averageOf(points.filter(({ playedOn }) => playedOn === day)).value }));
}

function SeriesCard({
  series: { kind, variant, mark, unproven, value, points },
}: {
  series: ProgressSeries;
}): ReactNode {
  const t = useText('reviewed');
  const game = useGameText();
  const nameOf = useNames();
  const { day } = useFormats();
  const [shown, setShown] = useState(PAGE_SIZE);
  const title = t('title', { mark: t(`marks.${mark}`), game: game.variant(kind, variant) });
  const daily = dailyPoints(points);
  const columns: Column<ProgressPoint>[] = [
    {
      heading: t('match'),
      names: true,
      cell: ({ match, opponent, playedOn }) => (
        <>
          <Link href={`${replayUrl(match)}&tab=review`}>{t('against', { name: nameOf(opponent) })}</Link>
          <Muted>{day(playedOn)}</Muted>
        </>
      ),
    },
    { heading: t(`marks.${mark}`), cell: (point) => t(`values.${mark}`, { value: point.value }) },
  ];
  return (
    <Card title={title}>
      <p>
        {t('average', { value: t(`values.${mark}`, { value }), count: points.length })} {t(`scale.${mark}`)}{' '}
        {unproven && t('unproven')}
      </p>
      {daily.length > 1 && <TimeChart label={title} valueName={t(`marks.${mark}`)} decimals={1} points={daily} />}
      <Disclosure summary={t('latest')}>
        <DataTable
          label={t('latest')}
          columns={columns}
          rows={points.slice(-shown).reverse()}
          keyOf={({ match }) => match}
        />
        {points.length > shown && (
          <Row justify="center">
            <Button variant="quiet" onClick={() => setShown(shown + 5 * PAGE_SIZE)}>
              {t('more')}
            </Button>
          </Row>
        )}
      </Disclosure>
    </Card>
  );
}

/** A card for each game in which the player has reviewed matches. */
export function ProgressCards({ player, kind }: { player: string; kind?: string }): ReactNode {
  const { data } = useQuery(routeQuery('GET /people/{id}/progress', { path: { id: player }, follows: ALL_PLAY }));
  if (!data) return null;
  return (
    <>
      {data.series
        .filter((series) => series.kind === (kind ?? series.kind))
        .map((series) => (
          <SeriesCard key={`${series.kind} ${series.variant} ${series.mark}`} series={series} />
        ))}
      <FairPlayNotice {...data} />
    </>
  );
}
