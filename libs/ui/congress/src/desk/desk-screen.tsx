'use client';

import type { Congress, Tournament } from '@scorebook/contracts';
import { useCongress, useCongressEntries, useJoinRequests, useSections } from '@scorebook/ui-api';
import { Inbox } from '@scorebook/ui-console';
import { openBoards } from '@scorebook/ui-fixtures';
import { Waiting } from '@scorebook/ui-hall';
import { Button, Card, lineStyles, Link, LinkButton, Muted } from '@scorebook/ui-kit';
import {
  congressUrl,
  Details,
  DocumentTitle,
  Loaded,
  Page,
  printUrl,
  routes,
  WithId,
  withQuery,
} from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { tableRuns } from '@scorebook/ui-tournaments';
import { FileUp, Monitor, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { EntryDialog } from './entry-dialog';
import { EntryList } from './entry-list';

export function CongressDeskScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <WithId>{(id) => <DeskById id={id} />}</WithId>}</Restricted>;
}

function DeskById({ id }: { id: string }): ReactNode {
  const t = useText('congress');
  return (
    <Loaded query={useCongress(id)} meanwhile={<DocumentTitle>{t('desk')}</DocumentTitle>}>
      {(congress) => <Desk congress={congress} />}
    </Loaded>
  );
}

function Desk({ congress }: { congress: Congress }): ReactNode {
  const t = useText('congressDesk');
  const tournaments = useSections(congress);
  const entries = useCongressEntries(congress);
  const waiting = useJoinRequests().data?.length ?? 0;
  const [adding, setAdding] = useState(false);
  const { id, name, sections } = congress;
  return (
    <Page
      title={t('title', { name })}
      lead={
        <Details
          items={[
            <Link key="page" href={congressUrl(id)}>
              {t('publicPage')}
            </Link>,
            <Link key="edit" href={congressUrl(id, 'edit')}>
              {t('details')}
            </Link>,
            <Link key="phones" href={routes.desk}>
              {t('phones')}
            </Link>,
            <Link key="site" href={withQuery(routes.publish, { congress: id })}>
              {t('publish')}
            </Link>,
          ]}
        />
      }
      actions={
        <>
          <LinkButton href={withQuery(routes.wall, { event: id })} target="_blank">
            <Monitor />
            {t('wall')}
          </LinkButton>
          <LinkButton href={congressUrl(id, 'import')}>
            <FileUp />
            {t('import')}
          </LinkButton>
          <Button variant="primary" onClick={() => setAdding(true)}>
            <UserPlus />
            {t('add')}
          </Button>
        </>
      }
    >
      <Inbox tournaments={tournaments} />
      {waiting > 0 && <Waiting />}
      <Card flush title={t('sections')}>
        <ul className={lineStyles.lines}>
          {tournaments.map((tournament) => (
            <SectionLine
              key={tournament.id}
              tournament={tournament}
              tables={sections.find((each) => each.tournament.id === tournament.id)?.tables ?? []}
            />
          ))}
        </ul>
      </Card>
      <Loaded query={entries}>{({ items }) => <EntryList congress={congress} entries={items} />}</Loaded>
      {adding && <EntryDialog congress={congress} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function SectionLine({ tournament, tables }: { tournament: Tournament; tables: readonly number[] }): ReactNode {
  const t = useText('congressDesk');
  const words = useText('congress');
  const list = useText('tournaments');
  const { id, name, status, entrants, published, rounds, traits, next, cancelled } = tournament;
  const present = entrants.filter(({ checkedIn }) => checkedIn).length;
  const open = openBoards(tournament).length;
  const running = status === 'running';
  return (
    <li>
      <div className={lineStyles.sentence}>
        <b>{name}</b>
        <Muted>
          <Details
            items={[
              list('players', { count: entrants.length }),
              present < entrants.length && t('present', { count: present }),
              tables.length > 0 && words('tables', { tables: tableRuns(tables), count: tables.length }),
              !running && list(`status.${cancelled ? 'cancelled' : status}`),
              running && traits.byRounds && published > 0 && list('round', { round: published, rounds }),
              running && (open > 0 ? t('open', { count: open }) : t('ready')),
            ]}
          />
        </Muted>
      </div>
      {tournament.kind === 'chess' && (
        <LinkButton
          size="small"
          variant="quiet"
          href={withQuery(routes.ratingReport, { id })}
          aria-label={t('reportOf', { name })}
        >
          {t('report')}
        </LinkButton>
      )}
      <LinkButton size="small" variant="quiet" href={printUrl(id)} aria-label={t('printOf', { name })}>
        {t('print')}
      </LinkButton>
      <LinkButton
        size="small"
        variant={next === 'pair' || next === 'publish' ? 'primary' : undefined}
        href={routes.console(id)}
        aria-label={t('consoleOf', { name })}
      >
        {t('console')}
      </LinkButton>
    </li>
  );
}
