import { useId, type ReactNode } from 'react';
import styles from './results.module.css';

interface OptionsProps {
  options: readonly { value: string; label: string }[];
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Radio buttons that a thumb hits at once, of which none need be chosen yet. */
export function Options({ options, value, onChange }: OptionsProps): ReactNode {
  const name = useId();
  return (
    <div className={styles.options}>
      {options.map((option) => (
        <label key={option.value} data-checked={option.value === value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}
