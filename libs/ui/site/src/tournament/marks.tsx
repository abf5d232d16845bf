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
  // The marks need no other fixture, and would search them all once for each. A file is never live.
  return (
    <div className={styles.marks}>
      <FixtureMarks tournament={{ ...tournament, fixtures: [] }} fixture={{ ...fixture, live: false }} />
      {children}
    </div>
  );
}
