import { Notice, Stack } from '@scorebook/ui-kit';
import type { Fault, Statement, Verdict } from '@scorebook/verify';
import { Check, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useSentence } from './use-sentence';
import styles from './proof.module.css';

function Failure({ fault }: { fault: Fault }): ReactNode {
  const t = useText('verify');
  const say = useSentence();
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
      <p>{say(fault)}</p>
    </Notice>
  );
}

function Statements({ proven, statements }: { proven: boolean; statements: readonly Statement[] }): ReactNode {
  const t = useText('verify');
  const say = useSentence();
  return (
    <Stack gap="s">
      <h3 className={styles.heading}>{t(proven ? 'findings.proven' : 'findings.notProven')}</h3>
      <ul className={styles.statements} data-proven={proven}>
        {statements.map((statement) => (
          <li key={statement.code}>
            {proven ? <Check /> : <Minus />}
            {say(statement)}
          </li>
        ))}
      </ul>
    </Stack>
  );
}

export function Findings({ verdict }: { verdict: Verdict }): ReactNode {
  const t = useText('verify');
  if (!verdict.ok) return <Failure fault={verdict.fault} />;
  return (
    <Stack>
      <Notice tone="success">
        <strong>{t(verdict.kind === 'record' ? 'findings.sound' : 'findings.soundArchive')}</strong>
      </Notice>
      <Statements proven statements={verdict.proven} />
      <Statements proven={false} statements={verdict.notProven} />
      <p className={styles.caption}>{t('findings.ownDevice')}</p>
    </Stack>
  );
}
