import type { ReactNode } from 'react';
import { useText } from '../messages';

interface SearchBoxProps {
  value: string;
  onChange: (value: string) => void;
  /** Enter does this, and never submits a form around the box. */
  onEnter?: () => void;
}

export function SearchBox({ value, onChange, onEnter }: SearchBoxProps): ReactNode {
  const label = useText('common')('searchMembers');
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        onEnter?.();
      }}
    />
  );
}
