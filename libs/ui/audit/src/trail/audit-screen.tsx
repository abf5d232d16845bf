'use client';

import type { AuditEntry, AuditFilter } from '@scorebook/contracts';
import { useTournament, useTournaments } from '@scorebook/ui-api';
import { Card, Link, LinkButton, SelectField } from '@scorebook/ui-kit';
import { Loaded, Page, routes, tournamentUrl, withQuery } from '@scorebook/ui-page';
import { Dices, ShieldCheck } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { TournamentProof } from '../verify/proof';
import { PeopleFilters, type FilterProps } from './people-filters';
import { FilteredTournamentTrail } from './tournament-trail';
import { TrailList } from './trail-list';
import styles from './audit.module.css';

/** The filter lives in the address, so that a trail can be shared and is still there after a look at a game. */
function showFilter(changes: AuditFilter): void {
  // Next's copy of the address can still lack a choice that was made a moment ago.
  const filter = Object.fromEntries(new URLSearchParams(location.search));
  history.replaceState(null, '', withQuery(routes.audit, { ...filter, ...changes }));
}

export function AuditScreen(): ReactNode {
  const t = useText('audit');
  const search = useSearchParams();
  const [tournament, fixture, player, author] = ['tournament', 'fixture', 'player', 'author'].map(
    (name) => search.get(name) || undefined,
  );
  const filter = { tournament, fixture: tournament && fixture, player, author };
  return (
    <Page
      title={t('title')}
      lead={t('lead')}
      actions={
        <>
          <LinkButton href={routes.verify}>
            <ShieldCheck />
            {t('verify')}
          </LinkButton>
          <LinkButton href={routes.dice}>
            <Dices />
            {t('clubDice')}
          </LinkButton>
        </>
      }
    >
      <Card flush title={t('newestFirst')}>
        {tournament ? (
          <OfTournament id={tournament} filter={filter} onChange={showFilter} />
        ) : (
          <OfClub filter={filter} onChange={showFilter} />
        )}
      </Card>
      {tournament && <TournamentProof id={tournament} />}
    </Page>
  );
}

function TournamentFilter({ filter, onChange }: FilterProps): ReactNode {
  const t = useText('audit');
  const names = new Map(useTournaments().data?.map(({ id, name }) => [id, name]));
  return (
    <SelectField
      label={t('filters.tournament.label')}
      unset={t('filters.tournament.any')}
      values={[...names.keys()]}
      value={filter.tournament}
      nameOf={(id) => names.get(id) ?? ''}
      onChange={(tournament) => onChange({ tournament, fixture: undefined })}
    />
  );
}

function OfTournament({ id, ...props }: FilterProps & { id: string }): ReactNode {
  return (
    <Loaded query={useTournament(id)}>
      {(tournament) => (
        <FilteredTournamentTrail tournament={tournament} {...props}>
          <TournamentFilter {...props} />
        </FilteredTournamentTrail>
      )}
    </Loaded>
  );
}

function OfClub(props: FilterProps): ReactNode {
  const t = useText('audit');
  const whereabouts = ({ tournament, fixture }: AuditEntry): ReactNode[] => [
    tournament?.name && <Link href={tournamentUrl(tournament.id)}>{tournament.name}</Link>,
    fixture?.section === 'main' && fixture.round > 0 && t('round', { round: fixture.round }),
  ];
  return (
    <>
      <div className={styles.filters}>
        <TournamentFilter {...props} />
        <PeopleFilters {...props} />
      </div>
      <TrailList filter={props.filter} whereabouts={whereabouts} />
    </>
  );
}
