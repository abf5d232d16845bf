import type { Congress } from '@scorebook/contracts';
import type { ReactNode } from 'react';
import styles from './congress.module.css';

interface SectionSelectProps {
  congress: Congress;
  label: string;
  /** Empty for none. */
  value: string;
  /** What it means to choose none. Without it, one must be chosen. */
  none?: string;
  disabled?: boolean;
  onChange: (section: string) => void;
}

/** Of the sections that have not started. */
export function SectionSelect({ congress, label, value, none, disabled, onChange }: SectionSelectProps): ReactNode {
  return (
    <select
      className={styles.picker}
      aria-label={label}
      {...{ value, disabled }}
      onChange={({ target }) => onChange(target.value)}
    >
      {none && <option value="">{none}</option>}
      {congress.sections
        .map(({ tournament }) => tournament)
        .filter(({ id, status, boards, doubles }) => id === value || (status === 'draft' && !boards && !doubles))
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </select>
  );
}
