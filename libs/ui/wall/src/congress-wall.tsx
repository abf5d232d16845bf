import type { Congress } from '@scorebook/contracts';
import { useSections } from '@scorebook/ui-api';
import { tableRuns } from '@scorebook/ui-tournaments';
import { useState, type ReactNode } from 'react';
import { useText } from './messages';
import { Wall } from './wall';
import styles from './wall.module.css';

/** Goes through the pages of each section in turn, with all the sections and their tables in sight. */
export function CongressWall({ congress, failing }: { congress: Congress; failing: boolean }): ReactNode {
  const t = useText('wall');
  const all = useSections(congress);
  const [turn, setTurn] = useState(0);
  const begun = all.filter(({ fixtures, status, traits }) =>
    traits.continuous ? status !== 'draft' : fixtures.length > 0,
  );
  const shown = begun.length > 0 ? begun : all;
  const tournament = shown.at(turn % shown.length);
  if (!tournament) return null;
  const sections = (
    <ul className={styles.sections} aria-label={t('sections')}>
      {congress.sections.map(({ tournament: { id, name }, tables }) => (
        <li key={id} aria-current={id === tournament.id || undefined}>
          <b>{name}</b>
          {tables.length > 0 && ` · ${t('tables', { tables: tableRuns(tables) })}`}
        </li>
      ))}
    </ul>
  );
  return (
    <Wall {...{ tournament, failing, sections }} onLeave={shown.length > 1 ? (by) => setTurn(turn + by) : undefined} />
  );
}
