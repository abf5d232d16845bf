import { VisuallyHidden } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { turnsOf } from './score-sheet';
import type { Sheet } from './sheet';
import { StepButton } from './step-button';

/** Turns of several steps each, in a column for each player. */
export function TurnRows({
  sheet: { kind, names, lines, onSelect },
  current,
}: {
  sheet: Sheet;
  current: number;
}): ReactNode {
  const game = useGameText();
  const all = lines[0]?.entries ?? [];
  return turnsOf(all.map(({ step }) => step)).map(({ seat, entries }, index) => (
    <li key={index} data-column={seat ?? 'both'}>
      {seat !== null && <VisuallyHidden>{names[seat]}</VisuallyHidden>}
      {entries.map(({ step, first, last }) => (
        <StepButton
          key={first}
          current={first <= current && current <= last}
          flagged={all.slice(first, last + 1).some(({ findings }) => findings?.length)}
          onSelect={onSelect && (() => onSelect({ line: 0, step: last }))}
        >
          {game.step(kind, step)}
          {all.slice(first, last + 1).map(({ badge }) => badge)}
        </StepButton>
      ))}
    </li>
  ));
}
