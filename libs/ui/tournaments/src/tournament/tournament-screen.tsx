'use client';

import type { Tournament } from '@scorebook/contracts';
import { hasRole, usePrizes, useSession, useTournament } from '@scorebook/ui-api';
import { CrosstableView, isBracket, isPlayingOff, StandingsView, useView, ViewLinks } from '@scorebook/ui-fixtures';
import { Bracket, LeagueView, ListedView, RoundView } from '@scorebook/ui-formats';
import { LinkButton } from '@scorebook/ui-kit';
import { DocumentTitle, Loaded, Page, routes, WithId } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { ClipboardList, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { TournamentFacts } from '../list/tournament-list';
import { useText } from '../messages';
import { PrizesView } from '../prizes/prizes-view';
import { AuditView } from './audit-view';
import { Downloads } from './downloads';
import { Draft } from './draft';
import { OwnGame } from './own-game';
import { RuleNotices } from './rule-notices';
import { RulesView } from './rules-view';
import styles from './tournament-screen.module.css';

const TABS = {
  bracket: Bracket,
  pairings: RoundView,
  fixtures: LeagueView,
  games: ListedView,
  standings: StandingsView,
  crosstable: CrosstableView,
  'play-off': Bracket,
  prizes: PrizesView,
  rules: RulesView,
  audit: AuditView,
};
type Tab = keyof typeof TABS;

function tabsOf(tournament: Tournament, withPrizes: boolean): [Tab, ...Tab[]] {
  const last: Tab[] = withPrizes ? ['prizes', 'rules', 'audit'] : ['rules', 'audit'];
  if (isBracket(tournament)) return ['bracket', 'standings', ...last];
  const playOff: Tab[] = tournament.fixtures.some(({ section }) => section === 'play-off') ? ['play-off'] : [];
  const first = tournament.format === 'listed' ? 'games' : tournament.rules.league ? 'fixtures' : 'pairings';
  return [first, ...playOff, 'standings', 'crosstable', ...last];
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
  const nameOf = useNames();
  const hall = useText('tournament');
  const view = useView();
  const { viewer } = useSession();
  const { id, name, status, winner, fixtures, notices } = tournament;
  const open = fixtures.filter((fixture) => fixture.status === 'open').length;
  const prizes = usePrizes(id).data?.items ?? [];
  const tabs = tabsOf(tournament, prizes.length > 0 || hasRole(viewer, 'arbiter'));
  // A table that is complete is what a visitor comes for; a bracket shows its own outcome.
  const [opening] = useState(
    status === 'finished' && !isBracket(tournament) ? 'standings' : isPlayingOff(tournament) ? 'play-off' : tabs[0],
  );
  const asked = view.text('tab') ?? (view.text('at') ? 'standings' : opening);
  const tab = tabs.find((each) => each === asked) ?? tabs[0];
  const Content = TABS[tab];

  return (
    <Page
      title={name}
      lead={<TournamentFacts tournament={tournament} extra={open > 0 && t('open', { count: open })} />}
      actions={
        hasRole(viewer, 'arbiter') && (
          <LinkButton href={routes.console(id)} variant="primary">
            <ClipboardList />
            {t('console')}
          </LinkButton>
        )
      }
    >
      {viewer && status === 'running' && <OwnGame tournament={tournament} viewerId={viewer.id} />}
      {winner && (
        <p className={styles.champion}>
          <Trophy />
          {t('champion', { name: nameOf(winner) })}
        </p>
      )}
      <ViewLinks
        look="tabs"
        label={t('show')}
        links={tabs.map((each) => ({
          text: each === 'prizes' ? hall('prizes') : t(`tabs.${each}`),
          query: { tab: each },
          current: each === tab,
        }))}
      />
      {(tab === 'rules' || tab === 'standings') && <RuleNotices notices={notices} />}
      <Content tournament={tournament} />
      <Downloads tournament={tournament} />
    </Page>
  );
}
