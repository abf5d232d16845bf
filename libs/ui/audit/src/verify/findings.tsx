import type { Message, Wording } from '@scorebook/messages';
import { Muted, Notice, Stack } from '@scorebook/ui-kit';
import type { Fault, Verdict } from '@scorebook/verify';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { PairingRemarks } from './pairing-remarks';
import { Remarks } from './remarks';
import { WithWording } from './with-wording';
import styles from './proof.module.css';

function Failure({ fault, wording }: { fault: Fault; wording: Wording }): ReactNode {
  const t = useText('verify');
  const { line, position } = fault;
  const undecided = fault.code === 'receipt-unrelated';
  return (
    <Notice tone={undecided ? 'warning' : 'danger'}>
      <p>
        <strong>{t(undecided ? 'findings.undecided' : 'findings.fails')}</strong>
      </p>
      {line !== null && (
        <p>{position === null ? t('findings.line', { line }) : t('findings.event', { line, position })}</p>
      )}
      <p>{wording.format(fault)}</p>
    </Notice>
  );
}

interface StatementsProps {
  proven: boolean;
  statements: readonly Message[];
  wording: Wording;
}

function Statements({ proven, statements, wording }: StatementsProps): ReactNode {
  const t = useText('verify');
  return (
    <Stack gap="s">
      <h3 className={styles.heading}>{t(proven ? 'findings.proven' : 'findings.notProven')}</h3>
      <ul className={styles.statements} data-proven={proven}>
        {statements.map((statement) => (
          <li key={statement.code}>
            {proven ? <Check /> : <Minus />}
            {wording.format(statement)}
          </li>
        ))}
      </ul>
    </Stack>
  );
}

interface FindingsProps {
  verdict: Verdict;
  /** The check ran in a file on the disk, and not in a page from the club's server. */
  alone?: boolean;
}

function WordedVerdict({ verdict, alone, wording }: FindingsProps & { wording: Wording }): ReactNode {
  const t = useText('verify');
  if (!verdict.ok) return <Failure fault={verdict.fault} wording={wording} />;
  return (
    <Stack>
      <Notice tone="success">
        <strong>{t(verdict.kind === 'record' ? 'findings.sound' : 'findings.soundArchive')}</strong>
      </Notice>
      <PairingRemarks verdict={verdict} wording={wording} />
      {verdict.club && (
        <Remarks
          remarks={verdict.club.remarks.map((each) => ({ ...each, about: each.label ?? undefined }))}
          wording={wording}
        />
      )}
      <Statements proven statements={verdict.proven} wording={wording} />
      <Statements proven={false} statements={verdict.notProven} wording={wording} />
      {!alone && <Muted>{t('findings.ownDevice')}</Muted>}
    </Stack>
  );
}

export function Findings(props: FindingsProps): ReactNode {
  return <WithWording>{(wording) => <WordedVerdict {...props} wording={wording} />}</WithWording>;
}
