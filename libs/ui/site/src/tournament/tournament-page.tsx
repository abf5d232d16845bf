import type { Tournament } from '@scorebook/contracts';
import { Notice } from '@scorebook/ui-kit';
import { TournamentFacts, Winners } from '@scorebook/ui-tournaments';
import type { ReactNode } from 'react';
import { Document } from '../frame/document';
import { Links } from '../frame/links';
import { pagesNear } from '../frame/paging';
import { paths, useSite } from '../frame/site';
import { useText } from '../messages';

export type TabName =
  'standings' | 'pairings' | 'bracket' | 'crosstable' | 'boards' | 'entries' | 'prizes' | 'games' | 'rules';

export interface TabPage {
  /** Without its ending. */
  readonly file: string;
  /** Of the round or the page, where the tab has several. */
  readonly number?: number;
  readonly content: ReactNode;
}

export interface Tab {
  readonly name: TabName;
  readonly pages: readonly TabPage[];
  /** The file that the tab leads to. */
  readonly opening: string;
}

interface TournamentPageProps {
  tournament: Tournament;
  tabs: readonly Tab[];
  tab: Tab;
  /** Of the tab's page. */
  index: number;
  children?: ReactNode;
}

export function TournamentPage({ tournament, tabs, tab, index, children }: TournamentPageProps): ReactNode {
  const t = useText('site');
  const words = useText('tournament');
  const list = useText('tournaments');
  const site = useSite();
  const { id, name, congress, cancelled, status, traits } = tournament;
  const above =
    congress && site.pages.has(congress.id) ? { path: paths.congress(congress.id), text: congress.name } : undefined;
  const byRounds = tab.name === 'pairings' && !traits.continuous;
  return (
    <Document
      title={name}
      subtitle={t(`tabs.${tab.name}`)}
      above={above}
      lead={
        <TournamentFacts
          tournament={above ? { ...tournament, congress: undefined } : tournament}
          extra={status === 'draft' ? t('notStarted') : !cancelled && list(`status.${status}`)}
        />
      }
    >
      {cancelled && (
        <Notice tone="warning">
          <b>{words('cancelled.title')}</b>
          <p>{words('cancelled.hint')}</p>
        </Notice>
      )}
      {tab === tabs[0] && <Winners tournament={tournament} />}
      <Links
        look="tabs"
        label={words('show')}
        links={tabs.map((each) => ({
          path: paths.tournament(id, each.opening),
          text: t(`tabs.${each.name}`),
          current: each === tab,
        }))}
      />
      <Links
        look="chips"
        labelled
        label={t(byRounds ? 'round' : 'page')}
        links={pagesNear(index + 1, tab.pages.length).map((page) => ({
          path: paths.tournament(id, tab.pages[page - 1]?.file),
          text: String(tab.pages[page - 1]?.number),
          current: page === index + 1,
        }))}
      />
      {tab.pages[index]?.content}
      {children}
    </Document>
  );
}
