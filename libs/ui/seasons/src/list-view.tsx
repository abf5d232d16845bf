import type { Season, SeasonList } from '@scorebook/contracts';
import { apiUrl, useSession } from '@scorebook/ui-api';
import { PlacesChart } from '@scorebook/ui-charts';
import { TableExports } from '@scorebook/ui-fixtures';
import { Badge, Card, Columns, EmptyState, Item, ItemList, Row } from '@scorebook/ui-kit';
import { Details, tournamentUrl, withQuery } from '@scorebook/ui-page';
import { useFormats, useNames } from '@scorebook/ui-text';
import { Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEASON_PRINT_PATH, useListChoice } from './address';
import { ListTable } from './list-table';
import { useText } from './messages';
import { RevisionNotice } from './revision-notice';
import { useSeasonText } from './use-season-text';
import styles from './seasons.module.css';

interface ListViewProps {
  season: Season;
  list: SeasonList;
}

export function ListView({ season, list }: ListViewProps): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const choice = useListChoice();
  const emptiness =
    season.tournaments.length === 0 ? 'noTournaments' : list.tournaments.length === 0 ? 'noneFinished' : 'nobody';
  return (
    <>
      {(list.rows.length > 0 || list.revisions.length > 0) && <RevisionNotice list={list} />}
      <Card
        flush
        title={text.list(list)}
        action={
          list.rows.length > 0 && (
            <Row>
              <TableExports
                csv={apiUrl('GET /seasons/{id}/download', { path: { id: season.id }, query: choice })}
                print={withQuery(SEASON_PRINT_PATH, { id: season.id, ...choice })}
              />
            </Row>
          )
        }
      >
        {list.rows.length > 0 ? (
          <ListTable list={list} />
        ) : (
          <EmptyState icon={<Medal />} title={t('list.empty')} text={t(`list.${emptiness}`)} />
        )}
      </Card>
      <Chart list={list} />
      <Columns even>
        <Tournaments season={season} list={list} />
        <Card title={t('rules.title')}>
          <ul className={styles.rules}>
            {text.rules(list.rules).map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </Card>
      </Columns>
    </>
  );
}

function Chart({ list: { rows, tournaments } }: { list: SeasonList }): ReactNode {
  const t = useText('seasons');
  const nameOf = useNames();
  const { viewer } = useSession();
  const lines = rows
    .filter(({ places }) => places.length > 0)
    .map(({ player: id, name, places }) => ({ id, name: nameOf({ id, name }), places }));
  if (tournaments.length < 2 || lines.length < 2) return null;
  const steps = tournaments.map(({ name }, index) => t('numbered', { number: index + 1, name }));
  return (
    <Card title={t('list.chart')}>
      <PlacesChart label={t('list.chart')} steps={steps} lines={lines} own={viewer?.id} />
    </Card>
  );
}

/** Those on the list, numbered as its columns are, and then those still to finish. */
function Tournaments({ season, list }: ListViewProps): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const { day } = useFormats();
  const coming = season.tournaments.filter(
    ({ id, kind, finished }) =>
      !finished && kind === (list.kind ?? kind) && !list.tournaments.some((each) => each.id === id),
  );
  const all = [...list.tournaments, ...coming];
  if (all.length === 0) return null;
  return (
    <Card flush title={t('tournaments')}>
      <ItemList>
        {all.map(({ id, name, kind, day: held, cancelled }, index) => {
          const counts = index < list.tournaments.length;
          return (
            <Item
              key={id}
              href={tournamentUrl(id)}
              title={counts ? t('numbered', { number: index + 1, name }) : name}
              details={<Details items={[text.game(kind), counts && day(held)]} />}
            >
              {!counts && <Badge>{t(cancelled ? 'list.cancelled' : 'list.unfinished')}</Badge>}
            </Item>
          );
        })}
      </ItemList>
    </Card>
  );
}
