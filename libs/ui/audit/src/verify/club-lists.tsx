import { findGameUi } from '@scorebook/ui-boards';
import { Button, Card, DataTable, Field, Muted, Row, Stack } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import type { ClubOutcome, RatingOutcome, SeasonListOutcome, Winner } from '@scorebook/verify';
import { useFormatter } from 'next-intl';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useText } from '../messages';
import { ClubPrizes } from './club-prizes';
import { labelOrId } from './label-or-id';

const FIRST_ROWS = 50;

interface RankingProps<Line> extends Omit<ComponentProps<typeof DataTable<Line>>, 'keyOf'> {
  note: string;
}

function Ranking<Line extends Winner & { rank: number | null }>({
  label,
  note,
  rows,
  columns,
}: RankingProps<Line>): ReactNode {
  const t = useText('verify');
  const [whole, setWhole] = useState(rows.length <= FIRST_ROWS);
  return (
    <Stack gap="s">
      <Muted>{note}</Muted>
      <DataTable
        label={label}
        rows={whole ? rows : rows.slice(0, FIRST_ROWS)}
        keyOf={({ player }) => player}
        columns={[
          { heading: t('outcome.place'), cell: ({ rank }) => rank ?? '–' },
          { heading: t('outcome.name'), names: true, cell: (row) => labelOrId(row.label, row.player) },
          ...columns,
        ]}
      />
      {!whole && (
        <Row>
          <Button variant="quiet" onClick={() => setWhole(true)}>
            {t('club.showAll', { count: rows.length })}
          </Button>
        </Row>
      )}
    </Stack>
  );
}

function Ratings({ list: { system, rulesVersion, rows }, on }: { list: RatingOutcome; on: string }): ReactNode {
  const t = useText('verify');
  const day = useFormatter().dateTime(new Date(on), { dateStyle: 'long', timeZone: 'UTC' });
  return (
    <Ranking
      label={t('club.ratings')}
      note={t('club.ratingNote', { system, version: rulesVersion, day })}
      rows={rows}
      columns={[
        {
          heading: t('club.rating'),
          cell: ({ rating, provisional }) => `${Math.round(rating)}${provisional ? '?' : ''}`,
        },
        { heading: t('club.games'), minor: true, cell: ({ games }) => games },
      ]}
    />
  );
}

function Season({ list: { revision, rows } }: { list: SeasonListOutcome }): ReactNode {
  const t = useText('verify');
  const format = useFormatter();
  return (
    <Ranking
      label={t('club.seasons')}
      note={revision === null ? t('club.unpublished') : t('club.published', { revision })}
      rows={rows}
      columns={[
        { heading: t('outcome.points'), cell: ({ total }) => format.number(total) },
        { heading: t('club.appearances'), minor: true, cell: ({ appearances }) => appearances },
      ]}
    />
  );
}

/** An archive's lists, one at a time, since an old club has hundreds. */
export function ClubLists({ club, named }: { club: ClubOutcome; named: boolean }): ReactNode {
  const t = useText('verify');
  const game = useGameText();
  const [chosen, setChosen] = useState('');
  const joined = (...parts: (string | null | undefined)[]): string => parts.filter(Boolean).join(', ');
  const groups = [
    {
      title: t('club.ratings'),
      lists: club.ratings.map((list, index) => ({
        key: `ratings ${index}`,
        name: joined(
          findGameUi(list.kind)?.variants.length === 1 ? game.name(list.kind) : game.variant(list.kind, list.variant),
          list.speed && t('club.speed', { speed: list.speed }),
        ),
        view: <Ratings list={list} on={club.on} />,
      })),
    },
    {
      title: t('club.seasons'),
      lists: club.seasons.map((list, index) => ({
        key: `seasons ${index}`,
        name: joined(labelOrId(list.label, list.season), list.kind && game.name(list.kind), list.category),
        view: <Season list={list} />,
      })),
    },
    {
      title: t('club.prizes'),
      lists: club.prizes.map((list, index) => ({
        key: `prizes ${index}`,
        name: labelOrId(list.label, list.tournament),
        view: <ClubPrizes list={list} />,
      })),
    },
  ].filter(({ lists }) => lists.length > 0);
  const all = groups.flatMap(({ lists }) => lists);
  const shown = all.find(({ key }) => key === chosen) ?? all[0];
  if (!shown) return null;
  return (
    <Card title={t('club.title')}>
      <Stack>
        <Field label={t('club.list')}>
          <select value={shown.key} onChange={({ target }) => setChosen(target.value)}>
            {groups.map(({ title, lists }) => (
              <optgroup key={title} label={title}>
                {lists.map(({ key, name }) => (
                  <option key={key} value={key}>
                    {title}: {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <div key={shown.key}>{shown.view}</div>
        <Muted>{t(named ? 'outcome.labels' : 'club.noNames')}</Muted>
      </Stack>
    </Card>
  );
}
