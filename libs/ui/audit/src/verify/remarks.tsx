import type { Wording } from '@scorebook/messages';
import { Button, Muted, Row, Stack } from '@scorebook/ui-kit';
import type { Sound } from '@scorebook/verify';
import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import styles from './proof.module.css';

const AT_FIRST = 12;
const AT_A_TIME = 200;

/** What arbiters and files decided in place of the pairing rules. */
export function Remarks({ verdict: { kind, remarks }, wording }: { verdict: Sound; wording: Wording }): ReactNode {
  const t = useText('verify');
  const [shown, setShown] = useState(AT_FIRST);
  if (remarks.length === 0) return null;
  return (
    <Stack gap="s">
      <h3 className={styles.heading}>{t('findings.remarks')}</h3>
      <ul className={styles.statements}>
        {remarks.slice(0, shown).map((remark, index) => (
          <li key={index}>
            <Info />
            <div>
              {kind !== 'record' && <strong>{remark.tournament.label ?? remark.tournament.id}: </strong>}
              {wording.format(remark)}
              <Muted>{t('findings.event', { line: remark.line, position: remark.position ?? 0 })}</Muted>
            </div>
          </li>
        ))}
      </ul>
      {remarks.length > shown && (
        <Row>
          <Button variant="quiet" onClick={() => setShown(shown + AT_A_TIME)}>
            {t('findings.moreRemarks', { count: remarks.length - shown })}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
