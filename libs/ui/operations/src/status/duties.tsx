import type { ClubStatus, DutyStatus } from '@scorebook/contracts';
import { Badge, Card, DataTable, Notice, Stack, type Column } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './operations.module.css';

const NAMED = [
  'members',
  'matches',
  'tournaments',
  'placings',
  'seasons',
  'results',
  'trail',
  'rolls',
  'merkle-tree',
  'advance-winners',
  'revise-season-lists',
  'timekeeper',
  'relay',
] as const;

/** A newer worker may have a duty that this page has no name for. */
function useDutyName(): (duty: DutyStatus) => string {
  const t = useText('operations');
  return ({ name }) => {
    const known = NAMED.find((each) => each === name);
    return known ? t(`duties.names.${known}`) : name;
  };
}

export function DutySummary({ duties }: Pick<ClubStatus, 'duties'>): ReactNode {
  const t = useText('operations');
  const nameOf = useDutyName();
  const halted = duties.filter(({ fault }) => fault !== null);
  const unowned = duties.length === 0 || duties.some(({ owner }) => owner === null);
  return (
    <>
      {halted.map((duty) => (
        <Notice key={duty.name} tone="danger">
          <Stack gap="s">
            <strong>{t('summary.halted', { duty: nameOf(duty) })}</strong>
            <p>{t('summary.haltedHint')}</p>
            <p lang="en" className={styles.verbatim}>
              {duty.fault}
            </p>
          </Stack>
        </Notice>
      ))}
      {unowned && <Notice tone="warning">{t('summary.unowned')}</Notice>}
      {!unowned && halted.length === 0 && <Notice tone="success">{t('summary.well')}</Notice>}
    </>
  );
}

function DutyState({ duty: { owner, lag, fault } }: { duty: DutyStatus }): ReactNode {
  const t = useText('operations');
  if (fault !== null) return <Badge tone="danger">{t('duties.halted')}</Badge>;
  if (owner === null) return <Badge tone="danger">{t('duties.unowned')}</Badge>;
  return <Badge tone="accent">{t(lag === 0 ? 'duties.current' : 'duties.running')}</Badge>;
}

export function DutyTable({ duties, storage }: Pick<ClubStatus, 'duties' | 'storage'>): ReactNode {
  const t = useText('operations');
  const nameOf = useDutyName();

  function workerOf({ owner }: DutyStatus): string | null {
    const [host = '', pid = ''] = owner?.split(':') ?? [];
    return owner && t('duties.process', { host, pid });
  }

  const columns: Column<DutyStatus>[] = [
    {
      heading: t('duties.name'),
      names: true,
      cell: (duty) => (
        <>
          {nameOf(duty)}
          {duty.lag ? <span className={styles.lag}>{t('duties.behind', { count: duty.lag })}</span> : null}
        </>
      ),
    },
    ...(storage === 'server' ? [{ heading: t('duties.worker'), minor: true, cell: workerOf }] : []),
    { heading: t('duties.state'), cell: (duty) => <DutyState duty={duty} /> },
  ];
  return (
    <Card title={t('duties.title')} flush>
      <DataTable label={t('duties.title')} columns={columns} rows={duties} keyOf={({ name }) => name} />
    </Card>
  );
}
