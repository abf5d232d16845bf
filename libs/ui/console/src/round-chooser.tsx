import { Segmented, type SegmentedProps } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import styles from './styles/play-view.module.css';

const MOST_IN_A_ROW = 12;

/** A season's rounds do not fit in a row. */
export function RoundChooser(props: SegmentedProps<string>): ReactNode {
  const { label, value, options, onChange } = props;
  if (options.length <= MOST_IN_A_ROW) return <Segmented {...props} />;
  return (
    <select
      className={styles.chooser}
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      {options.toReversed().map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
