import type { CongressEntry, Tournament } from '@scorebook/contracts';
import { Badge } from '@scorebook/ui-kit';
import { TeamsView } from '@scorebook/ui-teams';
import { useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { Nothing, Table } from '../frame/table';
import { useText } from '../messages';
import styles from './tournament.module.css';

interface EntriesProps {
  tournament: Tournament;
  /** Of the event that it is a section of. They give the titles. */
  entries: readonly CongressEntry[];
}

export function Entries({ tournament, entries }: EntriesProps): ReactNode {
  const t = useText('site');
  const standings = useText('standings');
  const progress = useText('progress');
  const tally = useText('tally');
  const nameOf = useNames();
  const titles = new Map(entries.map(({ player, title }) => [player.id, title]));
  const rows = [
    ...tournament.entrants.map(({ status, rating, ...person }, index) => ({
      number: index + 1,
      name: [titles.get(person.id), nameOf(person)].filter(Boolean).join(' '),
      rating,
      state: status === 'active' ? null : progress(`states.${status}`),
    })),
    ...tournament.expected.map((person) => ({
      number: null,
      name: nameOf(person),
      rating: null,
      state: t('expected'),
    })),
  ];
  if (rows.length === 0) return <Nothing title={t('noEntries')} />;
  if (tournament.boards) return <TeamsView tournament={tournament} />;
  return (
    <Table
      label={t('tabs.entries')}
      rows={rows}
      columns={[
        { heading: t('number'), cell: (row) => row.number },
        {
          heading: tally('player'),
          names: true,
          cell: ({ name, state }) => (
            <span className={styles.player}>
              <span>{name}</span> {state && <Badge>{state}</Badge>}
            </span>
          ),
        },
        rows.some(({ rating }) => rating) && { heading: standings('rating'), cell: (row) => row.rating },
      ]}
    />
  );
}
