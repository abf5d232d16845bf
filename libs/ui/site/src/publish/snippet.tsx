import type { EmbeddedTable } from '@scorebook/contracts';
import { apiUrl, routeQuery, useTournaments } from '@scorebook/ui-api';
import { buttonClass, Field, Muted, Pair, Row } from '@scorebook/ui-kit';
import { useRatingText } from '@scorebook/ui-ratings';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { OptionGroup, tournamentOption, useLook } from './choosers';

const TABLES: readonly EmbeddedTable[] = ['standings', 'pairings', 'crosstable', 'entries'];

const attribute = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function Snippet(): ReactNode {
  const t = useText('publish');
  const site = useText('site');
  const words = useText('tournaments');
  const seasonWords = useText('seasons');
  const rating = useRatingText();
  const [wanted, choose] = useState(useSearchParams().get('tournament'));
  const [table, setTable] = useState<EmbeddedTable>('standings');
  const [look, languageField] = useLook(t('embed.language'));

  const tournaments = (useTournaments().data ?? []).map((each) => ({
    ...tournamentOption(each),
    path: apiUrl('GET /tournaments/{id}/embed', { path: { id: each.id }, query: { table, ...look } }),
  }));
  const pools = (useQuery(routeQuery('GET /ratings', { follows: [] })).data?.items ?? []).map((pool) => {
    const { kind, variant, speed } = pool;
    const path = apiUrl('GET /ratings/{kind}/{variant}/embed', { path: { kind, variant }, query: { speed, ...look } });
    return { value: [kind, variant, speed].join(), name: rating.pool(pool), path };
  });
  const seasons = (useQuery(routeQuery('GET /seasons', { query: { limit: 2000 }, follows: [] })).data?.items ?? []).map(
    ({ id, name }) => ({ value: id, name, path: apiUrl('GET /seasons/{id}/embed', { path: { id }, query: look }) }),
  );
  const all = [...tournaments, ...pools, ...seasons];
  const chosen = all.find(({ value }) => value === wanted) ?? all[0];
  if (!chosen) return <Muted>{t('embed.nothing')}</Muted>;

  const { origin } = location;
  const source = (origin + chosen.path).replaceAll('&', '&amp;');
  const snippet = `<iframe src="${source}" title="${attribute(chosen.name)}" width="100%" height="600" style="border: 0"></iframe>`;
  return (
    <>
      <Field label={t('embed.subject')}>
        <select value={chosen.value} onChange={({ target }) => choose(target.value)}>
          <OptionGroup label={words('title')} options={tournaments} />
          <OptionGroup label={site('ratings')} options={pools} />
          <OptionGroup label={seasonWords('title')} options={seasons} />
        </select>
      </Field>
      <Pair>
        {tournaments.includes(chosen) && (
          <Field label={t('embed.table')}>
            <select value={table} onChange={({ target }) => setTable(TABLES[target.selectedIndex] ?? table)}>
              {TABLES.map((each) => (
                <option key={each} value={each}>
                  {site(`tabs.${each}`)}
                </option>
              ))}
            </select>
          </Field>
        )}
        {languageField}
      </Pair>
      <Field label={t('embed.snippet')} hint={t('embed.snippetHint', { origin })}>
        <textarea readOnly rows={5} value={snippet} onFocus={({ target }) => target.select()} />
      </Field>
      <Row>
        <a className={buttonClass({})} href={chosen.path} target="_blank" rel="noreferrer">
          {t('embed.preview')}
        </a>
      </Row>
    </>
  );
}
