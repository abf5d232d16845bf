'use client';

import type { Season, SeasonList, SeasonRow } from '@scorebook/contracts';
import { block, Loaded, Pages, PrintDesk, table, WithId, type PrintColumn } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { seasonUrl, useListChoice } from './address';
import { useSeason, useSeasonList } from './api';
import { ListChooser } from './list-chooser';
import { useText } from './messages';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

const MOST_COLUMNS_UPRIGHT = 8;
const MOST_COLUMNS = 14;

export function SeasonPrintScreen(): ReactNode {
  return <WithId>{(id) => <Desk id={id} />}</WithId>;
}

function Desk({ id }: { id: string }): ReactNode {
  const choice = useListChoice();
  const list = useSeasonList(id, choice);
  return (
    <Loaded query={useSeason(id)}>
      {(season) => (
        <PrintDesk
          title={season.name}
          back={{ href: seasonUrl(id, choice), label: season.name }}
          choices={<ListChooser season={season} />}
        >
          <Loaded query={list}>{(shown) => <Sheet season={season} list={shown} />}</Loaded>
        </PrintDesk>
      )}
    </Loaded>
  );
}

function Sheet({ season, list }: { season: Season; list: SeasonList }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const nameOf = useNames();
  const { day, number } = useFormats();
  const { tournaments, rows, rules } = list;
  const inColumns = tournaments.length <= MOST_COLUMNS;

  const results: PrintColumn<SeasonRow>[] = inColumns
    ? tournaments.map(({ id }, index) => ({
        heading: String(index + 1),
        width: 12,
        cell: (row) => row.results.filter(({ tournament }) => tournament === id).map(text.result),
      }))
    : [
        {
          heading: t('list.results'),
          width: 150,
          align: 'start',
          cell: (row) => row.results.map(text.result).join(' + '),
        },
      ];
  const columns: PrintColumn<SeasonRow>[] = [
    { heading: t('place'), width: 14, cell: ({ rank }) => rank ?? t('none') },
    { heading: t('player'), cell: ({ player: id, name }) => nameOf({ id, name }) },
    ...results,
    { heading: t('total'), width: 20, strong: true, cell: ({ total }) => number(total) },
  ];
  const held = tournaments.map(
    ({ name, day: date }, index) => `${t('numbered', { number: index + 1, name })} (${day(date)})`,
  );
  const notes = [held.join(' · '), text.rules(rules).join(' ')];

  return (
    <Pages
      landscape={tournaments.length > MOST_COLUMNS_UPRIGHT}
      heading={{
        event: season.name,
        title: text.list(list),
        about: text.game(list.kind ?? season.kind),
        edition: [text.version(list)],
        legend: [
          [t('bracketed', { points: ' ' }), t('result.dropped')],
          [t('none'), t('list.tooFew')],
        ],
      }}
      parts={[
        table({ columns, rows }),
        ...notes.map((note) => block(<p className={styles.note}>{note}</p>, 'closing')),
      ]}
    />
  );
}
