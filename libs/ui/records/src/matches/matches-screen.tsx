'use client';

import { useMatches } from '@scorebook/ui-api';
import { Button, Card, EmptyState, LinkButton, Row, Segmented, Stack, useSettled } from '@scorebook/ui-kit';
import { ErrorNotice, Loaded, Page, routes } from '@scorebook/ui-page';
import { PlayLink } from '@scorebook/ui-play';
import { History, Microscope, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { BulkDownload } from './bulk-download';
import { FilterFields } from './filter-fields';
import { MatchList } from './match-list';
import { useFilter } from './use-filter';
import styles from './filters.module.css';

const PAGE_SIZE = 30;
const VIEWS = ['all', 'play', 'over'] as const;

export function MatchesScreen(): ReactNode {
  const t = useText('matches');
  const [filter, setFilter] = useFilter();
  const [open, setOpen] = useState(false);
  const { phase, ...criteria } = filter;
  const event = filter.event?.trim() ?? '';
  const matches = useMatches({ ...filter, event: useSettled(event) || undefined, limit: PAGE_SIZE });
  const count = Object.values(criteria).filter(Boolean).length;
  const view = VIEWS.find((name) => name === phase) ?? 'all';
  const hasMoves = matches.data?.some(({ games }) => games > 0);

  return (
    <Page
      title={t('title')}
      actions={
        <>
          {hasMoves && <BulkDownload filter={{ ...filter, event: event || undefined }} />}
          <LinkButton href={routes.analysis}>
            <Microscope />
            {t('analysis')}
          </LinkButton>
          <PlayLink />
        </>
      }
    >
      <div className={styles.archive}>
        <div className={styles.bar}>
          <Segmented
            label={t('show')}
            value={view}
            options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
            onChange={(chosen) => setFilter({ ...filter, phase: chosen === 'all' ? undefined : chosen })}
          />
          <Button
            className={styles.toggle}
            variant={count > 0 ? 'primary' : 'secondary'}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {t('filter.toggle', { count })}
          </Button>
        </div>
        <div className={styles.filters} data-open={open || undefined} role="search">
          <Card>
            <FilterFields filter={filter} onChange={setFilter} />
            {count > 0 && <Button onClick={() => setFilter({ phase })}>{t('filter.clear')}</Button>}
          </Card>
        </div>
        <Stack>
          <Card flush>
            <Loaded query={matches}>
              {(items) =>
                items.length > 0 ? (
                  <MatchList matches={items} />
                ) : count > 0 ? (
                  <EmptyState icon={<SearchX />} title={t('noneFit')} text={t('noneFitHint')} />
                ) : (
                  <EmptyState icon={<History />} title={t(`empty.${view}`)} text={t('emptyHint')} />
                )
              }
            </Loaded>
          </Card>
          {matches.isFetchNextPageError && <ErrorNotice error={matches.error} />}
          {matches.hasNextPage && (
            <Row justify="center">
              <Button disabled={matches.isFetchingNextPage} onClick={() => matches.fetchNextPage()}>
                {t('more')}
              </Button>
            </Row>
          )}
        </Stack>
      </div>
    </Page>
  );
}
