import type { Season, SeasonList, SeasonRow } from '@scorebook/contracts';
import { Badge, Card, Columns, Item, ItemList, Muted } from '@scorebook/ui-kit';
import { SeasonFacts, useSeasonText } from '@scorebook/ui-seasons';
import { useFormats, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { Links } from '../frame/links';
import { paths, useSite } from '../frame/site';
import { Nothing, Table } from '../frame/table';
import { useText } from '../messages';

export function SeasonTable({ list }: { list: SeasonList }): ReactNode {
  const t = useText('seasons');
  const text = useSeasonText();
  const nameOf = useNames();
  const { number } = useFormats();
  if (list.rows.length === 0) return <Nothing title={t('list.empty')} />;
  return (
    <Table
      label={text.list(list)}
      title={text.list(list)}
      action={<Badge>{text.version(list)}</Badge>}
      rows={list.rows}
      columns={[
        { heading: t('place'), cell: ({ rank }) => rank ?? t('none') },
        { heading: t('player'), names: true, cell: ({ player: id, name }) => nameOf({ id, name }) },
        { heading: t('total'), cell: ({ total }) => <b>{number(total)}</b> },
        { heading: t('appearances'), minor: true, cell: ({ results }) => results.length },
        ...list.tournaments.map(({ id }, index) => ({
          heading: `${index + 1}.`,
          cell({ results }: SeasonRow): ReactNode {
            const result = results.find(({ tournament }) => tournament === id);
            return result && text.result(result);
          },
        })),
      ]}
    />
  );
}

export function SeasonPage({ season, list, index }: { season: Season; list: SeasonList; index: number }): ReactNode {
  const t = useText('seasons');
  const site = useText('site');
  const text = useSeasonText();
  const { day } = useFormats();
  const { root, pages } = useSite();
  return (
    <Document title={season.name} subtitle={text.list(list)} part="seasons" lead={<SeasonFacts season={season} />}>
      <Links
        look="chips"
        label={site('lists')}
        links={season.lists.map((key, at) => ({
          path: paths.season(season.id, at),
          text: text.list(key),
          current: at === index,
        }))}
      />
      <SeasonTable list={list} />
      <Columns>
        {list.tournaments.length > 0 && (
          <Card flush title={t('tournaments')}>
            <ItemList>
              {list.tournaments.map(({ id, name, finished, cancelled, day: playedOn }, at) => (
                <Item
                  key={id}
                  href={pages.has(id) ? root + paths.tournament(id) : undefined}
                  title={t('numbered', { number: at + 1, name })}
                  details={finished ? day(playedOn) : t(cancelled ? 'list.cancelled' : 'list.unfinished')}
                />
              ))}
            </ItemList>
          </Card>
        )}
        <Card title={t('rules.title')}>
          <p>{text.rules(list.rules).join(' ')}</p>
          {list.rules.best !== null && <Muted>{site('dropped')}</Muted>}
        </Card>
      </Columns>
    </Document>
  );
}
