import type { ReactNode } from 'react';

interface NumberSelectProps {
  readonly value: number;
  readonly choices: readonly number[];
  describe(choice: number): string;
  onChange(choice: number): void;
}

export function NumberSelect({ value, choices, describe, onChange }: NumberSelectProps): ReactNode {
  // A rematch may bring a value that was set through the API.
  const offered = choices.includes(value) ? choices : [value, ...choices];
  return (
    <select value={value} onChange={(event) => onChange(Number(event.target.value))}>
      {offered.map((choice) => (
        <option key={choice} value={choice}>
          {describe(choice)}
        </option>
      ))}
    </select>
  );
}
