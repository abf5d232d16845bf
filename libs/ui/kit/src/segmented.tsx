import { useId, type ReactNode } from 'react';
import styles from './segmented.module.css';

export interface SegmentedProps<Value extends string> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  /** Wraps more options than fit one row into a grid. */
  columns?: 3 | 4;
  onChange: (value: Value) => void;
}

/** A few exclusive options in a row. They are radio buttons, so arrow keys work. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  columns,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className={styles.segmented} data-columns={columns} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} data-checked={option.value === value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
