import type { Message, Wording } from '@scorebook/messages';
import { Muted, Stack } from '@scorebook/ui-kit';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './proof.module.css';

const FIRST_REMARKS = 10;

interface Remark extends Message {
  readonly line: number;
  readonly position?: number | null;
  /** Its tournament's name, where the file holds several. */
  readonly about?: string;
}

interface RemarksProps {
  title?: string;
  remarks: readonly Remark[];
  wording: Wording;
}

/** What a file shows that is no fault, but that a member would want to ask about. */
export function Remarks({ title, remarks, wording }: RemarksProps): ReactNode {
  const t = useText('verify');
  const listOf = (some: readonly Remark[]): ReactNode => (
    <ul className={styles.statements}>
      {some.map((remark, index) => (
        <li key={index}>
          <Eye />
          <div>
            {remark.about && <strong>{remark.about}: </strong>}
            {wording.format(remark)}
            <Muted>{t('findings.event', { line: remark.line, position: remark.position ?? 0 })}</Muted>
          </div>
        </li>
      ))}
    </ul>
  );
  return (
    remarks.length > 0 && (
      <Stack gap="s">
        <h3 className={styles.heading}>{title ?? t('club.remarks')}</h3>
        {listOf(remarks.slice(0, FIRST_REMARKS))}
        {remarks.length > FIRST_REMARKS && (
          <details>
            <summary>{t('club.moreRemarks', { count: remarks.length - FIRST_REMARKS })}</summary>
            {listOf(remarks.slice(FIRST_REMARKS))}
          </details>
        )}
      </Stack>
    )
  );
}
