import type { ReactNode } from 'react';
import { useGameText } from '../../text/use-game-text';

interface PointsInputProps {
  kind: string;
  length: number;
  required: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** No keyboard has a key for ½, so a game that writes halves that way gets a list of its scores. */
export function PointsInput({ kind, length, onChange, ...control }: PointsInputProps): ReactNode {
  const { score } = useGameText();
  const hasHalves = score(kind, 0.5) !== String(0.5);
  if (!hasHalves)
    return (
      <input type="number" inputMode="numeric" min={0} {...control} onChange={({ target }) => onChange(target.value)} />
    );
  return (
    <select {...control} onChange={({ target }) => onChange(target.value)}>
      <option value="" />
      {Array.from({ length: 2 * length + 1 }, (_, halves) => (
        <option key={halves} value={halves / 2}>
          {score(kind, halves / 2)}
        </option>
      ))}
    </select>
  );
}
