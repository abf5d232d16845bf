'use client';

import type { Tournament } from '@scorebook/contracts';
import { hasRole, useSession, useTournament } from '@scorebook/ui-api';
import {
  CrosstableView,
  hasTable,
  isPlayingOff,
  StandingsView,
  useOwnEntrant,
  useView,
  ViewLinks,
} from '@scorebook/ui-fixtures';
import { BRACKET_TAB, findFormatUi, formatTabs, PLAY_OFF_TAB, type FormatTab } from '@scorebook/ui-formats';
import { Now } from '@scorebook/ui-hall';
import { LinkButton, Loading, Notice } from '@scorebook/ui-kit';
import { DocumentTitle, Loaded, Page, routes, WithId } from '@scorebook/ui-page';
import { ReviewsView } from '@scorebook/ui-progress';
import { BOARDS_TAB, isSingleMatch, MATCHES_TAB, TEAMS_TAB } from '@scorebook/ui-teams';
import { ClipboardList } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Suspense, useState, type ReactNode } from 'react';
import { TournamentFacts } from '../list/tournament-list';
import { useText } from '../messages';
import { PoolsView, useHasPools } from '../pools/pools-view';
import { PrizesView } from '../prizes/prizes-view';
import { useAnyPrizes } from '../prizes/use-any-prizes';
import { AuditView } from './audit-view';
import { Downloads } from './downloads';
import { Draft } from './draft';
import { OwnGame } from './own-game';
import { RuleNotices } from './rule-notices';
import { RulesView } from './rules-view';
import { RunAgainButton } from './run-again-button';
import { Winners } from './winners';

const STANDINGS: FormatTab = { id: 'standings', label: 'tournament.tabs.standings', View: StandingsView };
const CROSSTABLE: FormatTab = { id: 'crosstable', label: 'tournament.tabs.crosstable', View: CrosstableView };
const PRIZES: FormatTab = { id: 'prizes', label: 'tournament.prizes', View: PrizesView };
const POOLS: FormatTab = { id: 'pools', label: 'pools.title', View: PoolsView };
const REVIEWS: FormatTab = { id: 'reviews', label: 'reviewed.tab', View: ReviewsView };
const RULES: FormatTab = { id: 'rules', label: 'tournament.tabs.rules', View: RulesView };
const AUDIT: FormatTab = { id: 'audit', label: 'tournament.tabs.audit', View: AuditView };

function tabsOf(tournament: Tournament, withPrizes: boolean, withPools: boolean): [FormatTab, ...FormatTab[]] {
  if (isSingleMatch(tournament)) return [MATCHES_TAB, TEAMS_TAB, REVIEWS, RULES, AUDIT];
  const playOff = tournament.fixtures.some(({ section }) => section === 'play-off');
  const standings = { ...STANDINGS, ...findFormatUi(tournament.format)?.standings?.tab };
  const { continuous } = tournament.traits;
  const ofTeams: [FormatTab, ...FormatTab[]] = tournament.traits.bracket ? [BRACKET_TAB, MATCHES_TAB] : [MATCHES_TAB];
  const own = tournament.boards ? ofTeams : formatTabs(tournament);
  const first: typeof own = continuous ? [standings, ...own] : own;
  const others = [
    playOff && PLAY_OFF_TAB,
    !continuous && standings,
    hasTable(tournament) && CROSSTABLE,
    ...(tournament.boards ? [TEAMS_TAB, BOARDS_TAB] : []),
    withPrizes && PRIZES,
    withPools && POOLS,
  ];
  return [...first, ...others.filter((tab) => tab !== false), REVIEWS, RULES, AUDIT];
}

/** A table that is complete is what a visitor comes for; a bracket shows its own outcome. */
function openingTab(tournament: Tournament): FormatTab | undefined {
  if (tournament.traits.bracket) return BRACKET_TAB;
  if (tournament.status === 'finished') return STANDINGS;
  return isPlayingOff(tournament) ? PLAY_OFF_TAB : undefined;
}

export function TournamentScreen(): ReactNode {
  return <WithId>{(id) => <TournamentById id={id} />}</WithId>;
}

function TournamentById({ id }: { id: string }): ReactNode {
  const t = useText('tournament');
  return (
    <Loaded query={useTournament(id)} meanwhile={<DocumentTitle>{t('untitled')}</DocumentTitle>}>
      {(tournament) =>
        tournament.status === 'draft' ? <Draft tournament={tournament} /> : <Started tournament={tournament} />
      }
    </Loaded>
  );
}

function Started({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('tournament');
  const ruleNotices = useText('ruleNotices');
  const common = useText('common');
  const text = useTranslations();
  const view = useView();
  const { viewer } = useSession();
  const { id, name, status, fixtures, notices, cancellation } = tournament;
  const open = fixtures.filter((fixture) => fixture.status === 'open' && !fixture.teamMatch).length;
  const Own = tournament.traits.openEntry ? Now : OwnGame;
  const entrant = useOwnEntrant(tournament);
  const anyPrizes = useAnyPrizes(tournament);
  const tabs = tabsOf(tournament, anyPrizes || hasRole(viewer, 'arbiter'), useHasPools(tournament));
  const [opening] = useState(openingTab(tournament)?.id);
  const asked = view.text('tab') ?? (view.text('at') ? 'standings' : opening);
  const tab = tabs.find((each) => each.id === asked) ?? tabs[0];

  return (
    <Page
      title={name}
      lead={<TournamentFacts linked tournament={tournament} extra={open > 0 && t('open', { count: open })} />}
      actions={
        hasRole(viewer, 'arbiter') && (
          <>
            <RunAgainButton tournament={tournament} />
            <LinkButton href={routes.console(id)} variant="primary">
              <ClipboardList />
              {t('console')}
            </LinkButton>
          </>
        )
      }
    >
      {entrant && status === 'running' && <Own tournament={tournament} viewerId={entrant} />}
      {cancellation && (
        <Notice tone="warning">
          <b>{t('cancelled.title')}</b>
          <p>{t('cancelled.hint')}</p>
          {cancellation.reason && <p>{ruleNotices('reason', { reason: cancellation.reason })}</p>}
        </Notice>
      )}
      <Winners tournament={tournament} />
      <ViewLinks
        look="tabs"
        label={t('show')}
        links={tabs.map((each) => ({
          text: text(each.label),
          query: { tab: each.id },
          current: each.id === tab.id,
        }))}
      />
      {(tab === RULES || tab.id === STANDINGS.id) && <RuleNotices notices={notices} />}
      <Suspense fallback={<Loading label={common('loading')} />}>
        <tab.View tournament={tournament} />
      </Suspense>
      <Downloads tournament={tournament} />
    </Page>
  );
}
