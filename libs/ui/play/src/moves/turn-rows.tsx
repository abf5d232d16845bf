import { VisuallyHidden } from '@scorebook/ui-kit';
import { useGameText } from '@scorebook/ui-text';
import { Fragment, type ReactNode } from 'react';
import { Glyphs } from './glyphs';
import type { Spot } from './lines';
import { Notes } from './numbered-rows';
import { isAnnotated } from './rows';
import { turnsOf } from './score-sheet';
import type { Sheet } from './sheet';
import { StepButton } from './step-button';
import styles from './numbered.module.css';

/** Turns of several steps each, in a column for each player, with comments and variations across both. */
export function TurnRows({ sheet, current }: { sheet: Sheet; current: Spot }): ReactNode {
  const { kind, names, lines, onSelect } = sheet;
  const game = useGameText();
  const all = lines[0]?.entries ?? [];
  const notesOn = (first = 0, last = 0): ReactNode =>
    all.slice(first, last + 1).map(
      (entry, offset) =>
        isAnnotated(entry) && (
          <li key={offset} className={styles.row}>
            <Notes sheet={sheet} current={current} spot={{ line: 0, step: first + offset }} depth={0} />
          </li>
        ),
    );

  return (
    <>
      {!all[0]?.step && notesOn()}
      {turnsOf(all.map(({ step }) => step)).map(({ seat, entries }, index) => (
        <Fragment key={index}>
          <li data-column={seat ?? 'both'}>
            {seat !== null && <VisuallyHidden>{names[seat]}</VisuallyHidden>}
            {entries.map(({ step, first, last }) => {
              const folded = all.slice(first, last + 1);
              return (
                <StepButton
                  key={first}
                  current={current.line === 0 && first <= current.step && current.step <= last}
                  flagged={folded.some(({ findings }) => findings?.length)}
                  onSelect={onSelect && (() => onSelect({ line: 0, step: last }))}
                >
                  {game.step(kind, step)}
                  <Glyphs glyphs={folded.flatMap(({ glyphs = [] }) => glyphs)} />
                  {folded.map(({ badge }) => badge)}
                </StepButton>
              );
            })}
          </li>
          {notesOn(entries[0]?.first, entries.at(-1)?.last)}
        </Fragment>
      ))}
    </>
  );
}
