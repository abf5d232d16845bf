import type { MemberRating, RatingHistory, Speed } from '@scorebook/contracts';
import { TimeChart, type TimePoint } from '@scorebook/ui-charts';
import { Button, Card, DataTable, Link, Muted, Row, type Column } from '@scorebook/ui-kit';
import { Loaded, replayUrl } from '@scorebook/ui-page';
import { Change, useRatingText, WorkingDialog } from '@scorebook/ui-ratings';
import { useFormats, useNames } from '@scorebook/ui-text';
import { useState, type ReactNode } from 'react';
import { useRatingHistory } from './api';
import { useText } from './messages';
import { resultOf } from './tally-bar';

const PAGE_SIZE = 5;
const MORE = 50;

type Step = RatingHistory['items'][number];

const DAY_MS = 24 * 60 * 60 * 1000;

/** The line starts from the rating before the first match, so that one evening already draws one. */
function pointsOf(steps: readonly Step[]): TimePoint[] {
  const start = steps.slice(0, 1).map(({ playedOn, rating, change }) => ({
    day: new Date(Date.parse(playedOn) - DAY_MS).toISOString().slice(0, playedOn.length),
    value: rating - change,
  }));
  const points = steps.map(({ playedOn: day, rating: value, deviation }): TimePoint => ({
    day,
    value,
    band: deviation === null ? undefined : [value - deviation, value + deviation],
  }));
  return [...start, ...points];
}

function Changes({ player, speed, steps }: { player: string; speed?: Speed; steps: readonly Step[] }): ReactNode {
  const t = useText('player');
  const nameOf = useNames();
  const text = useRatingText();
  const { day } = useFormats();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [explained, setExplained] = useState<string | null>(null);
  const columns: Column<Step>[] = [
    {
      heading: t('history.match'),
      names: true,
      cell: ({ match, opponent, score, playedOn }) => (
        <>
          <Link href={replayUrl(match)}>{t(`history.${resultOf(score)}`, { name: nameOf(opponent) })}</Link>
          <Muted>{day(playedOn)}</Muted>
        </>
      ),
    },
    { heading: t('history.rating'), cell: text.rating },
    {
      heading: t('history.change'),
      cell: ({ match, change }) => (
        <Button
          size="small"
          aria-label={t('history.explain', { change: text.signed(change) })}
          onClick={() => setExplained(match)}
        >
          <Change points={change} />
        </Button>
      ),
    },
  ];
  return (
    <>
      <DataTable
        label={t('history.title')}
        columns={columns}
        rows={steps.slice(-shown).reverse()}
        keyOf={({ match }) => match}
      />
      {steps.length > shown && (
        <Row justify="center">
          <Button variant="quiet" onClick={() => setShown(shown + MORE)}>
            {t('history.more')}
          </Button>
        </Row>
      )}
      {explained && (
        <WorkingDialog
          match={explained}
          first={player}
          list={speed ? undefined : 'overall'}
          onClose={() => setExplained(null)}
        />
      )}
    </>
  );
}

export function RatingCards({ player, rating }: { player: string; rating: MemberRating }): ReactNode {
  const t = useText('player');
  const ratings = useText('ratings');
  const title = t('ratingIn', { pool: useRatingText().pool(rating) });
  const history = useRatingHistory(player, rating);
  const notes = [
    t('ratedBy', { system: ratings(`systems.names.${rating.system}`) }),
    rating.start && t('startedFrom', { rating: String(rating.start.rating) }),
    rating.provisional && t('provisionalNote'),
  ];
  return (
    <>
      <Card title={title}>
        <Loaded query={history}>
          {({ items }) =>
            items.length > 0 && (
              <TimeChart
                label={title}
                valueName={t('history.rating')}
                bandName={t('likelyRange')}
                points={pointsOf(items)}
              />
            )
          }
        </Loaded>
        <Muted>{notes.filter(Boolean).join(' ')}</Muted>
      </Card>
      {history.data && history.data.items.length > 0 && (
        <Card flush title={t('history.title')}>
          <Changes player={player} speed={rating.speed} steps={history.data.items} />
        </Card>
      )}
    </>
  );
}
