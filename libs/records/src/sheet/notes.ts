import { type Annotation, type Finding, type GameNotes, type Refusal } from '@scorebook/games-core';
import { losesTrack, type SheetRow } from './read-game';
import type { ReadSheetGame } from './read-sheet';
import { refuseSheet } from './refusals';

function writtenText({ entry }: SheetRow): string {
  return entry.type === 'move' ? entry.text : entry.position;
}

/** A row's fault as a sentence that names its place. */
function flagOf(row: SheetRow, fault: Refusal): Refusal {
  const place = { number: Math.max(row.number, 1), text: writtenText(row) };
  return { ...fault, shownAs: refuseSheet('flagged-entry', { ...place, cause: fault }).refusal };
}

/** What the log does not hold: the entries that could not be played, as they were written, and why. */
export function notesOfSheetGame({ opening, rows }: ReadSheetGame): GameNotes & { findings: Finding[] } {
  const findings: Finding[] = [];
  const annotations: Record<number, Annotation> = {};
  let unplayed: string[] = [];
  let last = opening.length - 1;
  rows.forEach((row, index) => {
    if (losesTrack(row)) unplayed.push(writtenText(row));
    else if (unplayed.length > 0) {
      annotations[last] = { comment: unplayed.join(' ') };
      // The move that could not be played has no fact, so the set-up after it carries its flag.
      const cause = findings.pop();
      if (cause) findings.push({ ...cause, fact: last + 1 });
      unplayed = [];
    }
    if (row.fault) {
      const { kind: _, ...flag } = flagOf(row, row.fault);
      const ending = Number(row.facts.at(-1)?.type === 'game-ended');
      findings.push({
        ...flag,
        severity: 'error',
        line: index + 1,
        row: row.number,
        ...(row.seat !== null && { player: row.seat === 0 ? 1 : 2 }),
        ...(row.stands && { fact: last + row.facts.length - ending }),
      });
    }
    last += row.facts.length;
  });
  return { findings, annotations, ...(unplayed.length > 0 && { unplayed: unplayed.join(' ') }) };
}
