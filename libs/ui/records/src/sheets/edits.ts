import type { Sheet, SheetEntry, SheetGame } from '@scorebook/contracts';

const BLANK_GAME: SheetGame = { entries: [] };
export const BLANK_SHEET: Sheet = { games: [BLANK_GAME] };

export interface Cursor {
  /** From 0. */
  readonly game: number;
  /** The entry that is being replaced, or inserted before; null at the end of the game. */
  readonly at: number | null;
  readonly inserting?: boolean;
}

export interface Editing {
  readonly sheet: Sheet;
  readonly cursor: Cursor;
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

export function atEnd(sheet: Sheet): Editing {
  return { sheet, cursor: { game: sheet.games.length - 1, at: null } };
}

export function gameOf({ sheet, cursor }: Editing): SheetGame {
  return sheet.games[cursor.game] ?? BLANK_GAME;
}

export function changeGame(editing: Editing, change: Partial<SheetGame>, at = editing.cursor.at): Editing {
  const { sheet, cursor } = editing;
  const game = { ...gameOf(editing), ...change };
  const isAtEntry = at !== null && at < game.entries.length;
  return {
    sheet: { games: sheet.games.with(cursor.game, game) },
    cursor: isAtEntry ? { ...cursor, at } : { game: cursor.game, at: null },
  };
}

export function splice(editing: Editing, from: number, count: number, added: SheetEntry[], at: number | null): Editing {
  return changeGame(editing, { entries: gameOf(editing).entries.toSpliced(from, count, ...added) }, at);
}

/** Inserting goes on in the same place, since moves go missing in pairs. Replacing returns to the end. */
export function enter(editing: Editing, entry: SheetEntry): Editing {
  const { at, inserting } = editing.cursor;
  if (at === null) return splice(editing, gameOf(editing).entries.length, 0, [entry], null);
  return inserting ? splice(editing, at, 0, [entry], at + 1) : splice(editing, at, 1, [entry], null);
}

/** Adds a play to the roll before it. */
export function finishTurn(editing: Editing, play: string): Editing {
  const { entries } = gameOf(editing);
  const { at, inserting } = editing.cursor;
  const index = (at ?? entries.length) - 1;
  const roll = entries[index];
  if (roll?.type !== 'move' || (at !== null && !inserting)) return enter(editing, { type: 'move', text: play });
  return splice(editing, index, 1, [{ ...roll, text: `${roll.text} ${play}` }], at);
}

export function addGame({ sheet }: Editing): Editing {
  return atEnd({ games: [...sheet.games, BLANK_GAME] });
}

export function removeGame({ sheet, cursor }: Editing): Editing {
  return atEnd(sheet.games.length > 1 ? { games: sheet.games.toSpliced(cursor.game, 1) } : BLANK_SHEET);
}

/** What Undo does where there is no earlier step to return to, as after a reload. */
export function dropLast(editing: Editing): Editing {
  const { length } = gameOf(editing).entries;
  return length > 0 ? splice(editing, length - 1, 1, [], null) : removeGame(editing);
}
