import { useGameText } from '@scorebook/ui-text';
import { memo, useMemo, type ReactNode } from 'react';
import { useText } from '../messages';
import { Glyphs } from './glyphs';
import { stepInGame, type Spot } from './lines';
import { isAnnotated, isReply, numberOf, rowsOf, type SheetRow } from './rows';
import { repeats } from './score-sheet';
import type { Sheet } from './sheet';
import { StepButton } from './step-button';
import { useMoveLabel } from './use-move-label';
import styles from './numbered.module.css';

/** Deeper variations go on in brackets, or a phone would have no width left for them. */
const INDENTED_DEPTH = 3;

interface PartProps {
  sheet: Sheet;
  current: Spot | null;
}

/** Moves in numbered pairs, with comments and variations between them. */
export function NumberedRows({ sheet, current }: { sheet: Sheet; current: Spot }): ReactNode {
  const rows = useMemo(() => rowsOf(sheet.lines[0]?.entries ?? []), [sheet.lines]);
  const listedAt = stepInGame(sheet.lines, current);
  // Only the row that holds the current move is told of it, so a step in a very long game draws two rows.
  return rows.map((row) => (
    <Row
      key={row.first}
      sheet={sheet}
      row={row}
      current={row.first <= listedAt && listedAt <= row.last ? current : null}
    />
  ));
}

const Row = memo(function Row({
  sheet,
  row: { number, first, last },
  current,
}: PartProps & { row: SheetRow }): ReactNode {
  const t = useText('moves');
  const game = useGameText();
  const entries = sheet.lines[0]?.entries.slice(first, last + 1) ?? [];
  const [opening] = entries;
  if (!opening || !(opening.step || opening.preface || isAnnotated(opening))) return null;

  return (
    <li className={styles.row}>
      {opening.preface && <p className={styles.comment}>{opening.preface}</p>}
      {number !== null && <span className={styles.number}>{number}</span>}
      {number !== null && isReply(opening.step) && <span className={styles.gap} aria-hidden />}
      {entries.map(({ step }, offset) => {
        if (!step) return null;
        const text = game.step(sheet.kind, step);
        return (
          <Move
            key={offset}
            sheet={sheet}
            current={current}
            spot={{ line: 0, step: first + offset }}
            className={number === null ? styles.event : styles.move}
          >
            {number === null && step.seat !== null ? t('event', { name: sheet.names[step.seat], event: text }) : text}
          </Move>
        );
      })}
      <Notes sheet={sheet} current={current} spot={{ line: 0, step: last }} depth={0} />
    </li>
  );
});

function Move({
  sheet: { lines, onSelect },
  current,
  spot,
  className,
  children,
}: PartProps & { spot: Spot; className?: string; children: string }): ReactNode {
  const { badge, glyphs, findings = [] } = lines[spot.line]?.entries[spot.step] ?? {};
  return (
    <StepButton
      className={className}
      current={current?.line === spot.line && current.step === spot.step}
      flagged={findings.length > 0}
      onSelect={onSelect && (() => onSelect(spot))}
    >
      {children}
      {glyphs && <Glyphs glyphs={glyphs} />}
      {badge}
    </StepButton>
  );
}

/** What follows a move: its comment, and the lines played instead of it. */
export function Notes({ sheet, current, spot, depth }: PartProps & { spot: Spot; depth: number }): ReactNode {
  const { entries, branches } = sheet.lines[spot.line] ?? {};
  const comment = entries?.[spot.step]?.comment;
  return (
    <>
      {comment && <span className={styles.comment}>{comment}</span>}
      {branches?.[spot.step]?.map((line) => (
        <Variation key={line} sheet={sheet} current={current} line={line} depth={depth + 1} />
      ))}
    </>
  );
}

function Variation({ sheet, current, line, depth }: PartProps & { line: number; depth: number }): ReactNode {
  const game = useGameText();
  const labelOf = useMoveLabel(sheet.kind);
  const entries = sheet.lines[line]?.entries ?? [];
  return (
    <span className={depth <= INDENTED_DEPTH ? styles.variation : styles.bracketed}>
      {entries.map((entry, index) => {
        const { step, preface } = entry;
        const next = entries[index + 1]?.step;
        const isCurrent = current?.line === line && current.step === index;
        // A play names its roll.
        if (step && next && repeats(next, step) && !(isCurrent || preface || isAnnotated(entry) || entry.glyphs))
          return null;
        const before = entries[index - 1];
        const follows = before && !isAnnotated(before) && !preface && numberOf(before.step) === numberOf(step);
        const spot = { line, step: index };
        return (
          <span key={index}>
            {preface && <span className={styles.comment}>{preface}</span>}
            {step && (
              <Move sheet={sheet} current={current} spot={spot} className={styles.aside}>
                {follows ? game.step(sheet.kind, step) : labelOf(step)}
              </Move>
            )}
            <Notes sheet={sheet} current={current} spot={spot} depth={depth} />
          </span>
        );
      })}
    </span>
  );
}
