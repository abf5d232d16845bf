'use client';

import type { Tournament } from '@scorebook/contracts';
import { useCongress, useSections, useTournament } from '@scorebook/ui-api';
import { TournamentTrail } from '@scorebook/ui-audit';
import { Link, Segmented } from '@scorebook/ui-kit';
import { Details, DocumentTitle, Loaded, Page, tournamentUrl, WithId } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { isSingleMatch } from '@scorebook/ui-teams';
import { PoolsView, TournamentFacts, useHasPools, Winners } from '@scorebook/ui-tournaments';
import { useState, type ReactNode } from 'react';
import { HallBar } from './hall/hall-bar';
import { SectionLinks } from './hall/section-links';
import { Inbox } from './inbox/inbox';
import { useText } from './messages';
import { NextStep } from './next-step';
import { PlayView } from './play-view';
import { PlayersView } from './players/players-view';
import { useIsTicking } from './players/use-ticks';
import { UnsavedEntries } from './results/unsaved-entries';
import { useEntryQueue, type EntryQueue } from './results/use-entry-queue';
import { RulesView } from './rules/rules-view';

const TABS = ['play', 'players', 'pools', 'rules', 'history'] as const;

export function ConsoleScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <WithId>{(id) => <ConsoleById id={id} />}</WithId>}</Restricted>;
}

function ConsoleById({ id }: { id: string }): ReactNode {
  const t = useText('console');
  // Beside the query, so that a saved entry leaves the queue in the render that shows it in the tournament.
  const queue = useEntryQueue(id);
  return (
    <Loaded query={useTournament(id)} meanwhile={<DocumentTitle>{t('title')}</DocumentTitle>}>
      {(tournament) => <Console tournament={tournament} queue={queue} />}
    </Loaded>
  );
}

function Console({ tournament, queue }: { tournament: Tournament; queue: EntryQueue }): ReactNode {
  const t = useText('console');
  const [tab, setTab] = useState<(typeof TABS)[number]>('play');
  const ticking = useIsTicking();
  const hasPools = useHasPools(tournament);
  const congress = useCongress(tournament.congress?.id).data;
  const others = useSections(congress).filter(({ id }) => id !== tournament.id);
  const drafting = tournament.next === 'publish';
  // An earlier round stays open only until the tournament moves on.
  const step = `${tournament.stage}:${tournament.published}:${drafting}`;
  const [opened, setOpened] = useState<{ step: string; round: number }>();
  const round = opened?.step === step ? opened.round : null;
  const planned =
    tournament.traits.byRounds &&
    !tournament.traits.openEnded &&
    !isSingleMatch(tournament) &&
    t('rounds', { count: tournament.rounds });
  const publicPage = <Link href={tournamentUrl(tournament.id)}>{t('publicPage')}</Link>;

  function showCurrent(): void {
    setTab('play');
    setOpened(undefined);
  }

  return (
    <Page
      title={tournament.name}
      lead={<TournamentFacts tournament={tournament} extra={<Details items={[planned, publicPage]} />} />}
      actions={
        <Segmented
          label={t('title')}
          value={tab}
          options={TABS.filter((each) => each !== 'pools' || hasPools).map((value) => ({
            value,
            label: t(
              `tabs.${value === 'play' && !tournament.traits.byRounds ? 'matches' : value === 'players' && tournament.boards ? 'teams' : value}`,
            ),
          }))}
          onChange={setTab}
        />
      }
    >
      {congress && <SectionLinks congress={congress} current={tournament.id} />}
      <HallBar tournament={tournament} />
      <NextStep
        key={step}
        tournament={tournament}
        busy={queue.pending.length > 0 || ticking}
        onShow={tab === 'play' && round === null ? undefined : showCurrent}
        onAdvance={showCurrent}
      />
      {tournament.fixtures.some(({ section }) => section === 'consolation') && <Winners tournament={tournament} />}
      <UnsavedEntries tournament={tournament} queue={queue} />
      <Inbox tournaments={[tournament, ...others]} />
      {tab === 'play' && !tournament.cancelled && (
        <PlayView
          tournament={tournament}
          queue={queue}
          round={round}
          onRound={(next) => setOpened(next === null ? undefined : { step, round: next })}
        />
      )}
      {tab === 'players' && <PlayersView tournament={tournament} />}
      {tab === 'pools' && <PoolsView tournament={tournament} />}
      {tab === 'rules' && <RulesView tournament={tournament} />}
      {tab === 'history' && <TournamentTrail tournament={tournament} />}
    </Page>
  );
}
