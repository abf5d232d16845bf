import type { AuditEntry, AuditFilter, Fixture, Tournament } from '@scorebook/contracts';
import { stageOf, useFixtureText } from '@scorebook/ui-fixtures';
import { Card, Link, SelectField } from '@scorebook/ui-kit';
import { standingsUrl } from '@scorebook/ui-page';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { PeopleFilters, type FilterProps } from './people-filters';
import { TrailList } from './trail-list';
import styles from './audit.module.css';

/** The events that can move the standings. */
const SCORING =
  /^tournament\.(result-(recorded|undone)|round-(published|voided)|entry-changed|rules-changed|(lot|stage)-drawn)$/;

export function TournamentTrail({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('audit');
  const [filter, setFilter] = useState<AuditFilter>({});
  return (
    <Card flush title={t('title')}>
      <FilteredTournamentTrail
        tournament={tournament}
        filter={filter}
        onChange={(changes) => setFilter({ ...filter, ...changes })}
      />
    </Card>
  );
}

export function FilteredTournamentTrail(
  props: FilterProps & { tournament: Tournament; children?: ReactNode },
): ReactNode {
  const { tournament, filter, onChange, children } = props;
  const t = useText('audit');
  const fixtureText = useFixtureText(tournament);
  const fixtures = new Map(tournament.fixtures.map((fixture) => [fixture.id, fixture]));
  const boardName = (fixture: Fixture | undefined): string =>
    fixture && tournament.traits.continuous
      ? fixtureText.round(fixture)
      : fixture
        ? t(stageOf(tournament, fixture).traits.byRounds ? 'board' : 'match', {
            round: fixtureText.round(fixture),
            board: fixture.board,
          })
        : '';

  const whereabouts = ({ fixture, type, position }: AuditEntry): ReactNode[] => [
    fixture && boardName(fixtures.get(fixture.id)),
    SCORING.test(type) && tournament.status !== 'draft' && (
      <Link href={standingsUrl(tournament.id, position)}>{t('standingsThen')}</Link>
    ),
  ];

  return (
    <>
      <div className={styles.filters}>
        {children}
        <SelectField
          label={t('filters.board.label')}
          unset={t('filters.board.any')}
          values={tournament.fixtures.filter(({ status }) => status !== 'waiting').map(({ id }) => id)}
          value={filter.fixture}
          nameOf={(id) => boardName(fixtures.get(id))}
          onChange={(fixture) => onChange({ fixture })}
        />
        <PeopleFilters filter={filter} onChange={onChange} players={[...tournament.entrants, ...tournament.expected]} />
      </div>
      <TrailList filter={{ ...filter, tournament: tournament.id }} whereabouts={whereabouts} />
    </>
  );
}
