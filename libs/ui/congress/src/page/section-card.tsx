import type { CongressEntry, CongressSection } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Button, Card, DataTable, lineStyles, Link, Muted } from '@scorebook/ui-kit';
import { Details, tournamentUrl } from '@scorebook/ui-page';
import { useNames } from '@scorebook/ui-text';
import { tableRuns, TournamentFacts, TournamentStatus } from '@scorebook/ui-tournaments';
import { useState, type ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';
import { useTerms } from '../use-terms';

const FIRST_SHOWN = 8;

export function SectionCard({
  section,
  entries,
}: {
  section: CongressSection;
  entries: readonly CongressEntry[];
}): ReactNode {
  const t = useText('congress');
  const terms = useTerms();
  const nameOf = useNames();
  const { viewer } = useSession();
  const [all, setAll] = useState(false);
  const { tournament, limits, timeControl, schedule, tables } = section;
  const listed = entries.filter(({ checkedIn }) => checkedIn || tournament.status === 'draft');
  const shown = all ? listed : listed.slice(0, FIRST_SHOWN);
  return (
    <Card
      flush
      title={<Link href={tournamentUrl(tournament.id)}>{tournament.name}</Link>}
      action={<TournamentStatus tournament={tournament} />}
    >
      <div className={styles.terms}>
        <TournamentFacts tournament={{ ...tournament, congress: undefined }} />
        <Details
          items={[
            terms.limits(limits),
            timeControl && terms.timeControl(timeControl),
            tables.length > 0 && t('tables', { tables: tableRuns(tables), count: tables.length }),
          ]}
        />
        {schedule && (
          <Details
            items={schedule.map((round, index) => `${t('round', { round: index + 1 })}: ${terms.round(round)}`)}
          />
        )}
      </div>
      {listed.length > 0 && (
        <DataTable
          label={t('entriesOf', { section: tournament.name })}
          rows={shown}
          keyOf={({ player }) => player.id}
          highlight={viewer?.id}
          columns={[
            { heading: t('number'), cell: (entry) => listed.indexOf(entry) + 1 },
            {
              heading: t('name'),
              names: true,
              cell: ({ title, player }) => [title, nameOf(player)].filter(Boolean).join(' '),
            },
            { heading: t('rating'), cell: ({ rating }) => rating ?? '–' },
          ]}
        />
      )}
      <div className={lineStyles.inset}>
        {listed.length === 0 && <Muted>{t('noEntries')}</Muted>}
        {listed.length > shown.length && (
          <Button variant="quiet" size="small" onClick={() => setAll(true)}>
            {t('showAll', { count: listed.length })}
          </Button>
        )}
      </div>
    </Card>
  );
}
