import type { Fixture, Tournament } from '@scorebook/contracts';
import { FixtureMarks } from '@scorebook/ui-fixtures';
import type { ReactNode } from 'react';
import styles from './tournament.module.css';

interface MarksProps {
  tournament: Tournament;
  fixture: Fixture;
  children?: ReactNode;
}

export function Marks({ tournament, fixture, children }: MarksProps): ReactNode {
  // A file is never live, and calls nobody to a table.
  const rules = { ...tournament.rules, tables: null };
  // The marks need no other fixture, and would search them all once for each.
  return (
    <div className={styles.marks}>
      <FixtureMarks tournament={{ ...tournament, fixtures: [], rules }} fixture={{ ...fixture, live: false }} />
      {children}
    </div>
  );
}
