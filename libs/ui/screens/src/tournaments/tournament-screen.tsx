'use client';

import type { Tournament } from '@scorebook/contracts';
import { Card, Segmented } from '@scorebook/ui-kit';
import { Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSession } from '../api/session';
import { useTournament } from '../api/tournaments';
import { MyMatches } from '../home/my-matches';
import { Loaded } from '../parts/loaded';
import { DocumentTitle, Page } from '../parts/page';
import { WithId } from '../parts/with-id';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import { Bracket } from './bracket/bracket';
import { Draft } from './draft';
import { StandingsTable } from './standings-table';
import { TournamentFacts } from './tournament-list';
import styles from './tournament-screen.module.css';

const VIEWS = ['bracket', 'standings'] as const;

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
  const { viewer } = useSession();
  const [view, setView] = useState<(typeof VIEWS)[number]>('bracket');
  const open = tournament.fixtures.filter(({ status }) => status === 'open').length;

  return (
    <Page
      title={tournament.name}
      lead={<TournamentFacts tournament={tournament} extra={open > 0 && t('open', { count: open })} />}
      actions={
        <Segmented
          label={t('show')}
          value={view}
          options={VIEWS.map((value) => ({ value, label: t(value) }))}
          onChange={setView}
        />
      }
    >
      {tournament.winner && (
        <p className={styles.champion}>
          <Trophy />
          {t('champion', { name: nameOf(tournament.winner) })}
        </p>
      )}
      {viewer && <MyMatches viewerId={viewer.id} tournamentId={tournament.id} />}
      {view === 'bracket' ? (
        <Bracket tournament={tournament} />
      ) : (
        <Card flush>
          <StandingsTable tournament={tournament} />
        </Card>
      )}
    </Page>
  );
}
