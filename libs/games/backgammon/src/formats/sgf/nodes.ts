import { LIMITS, SEATS, type Seat } from '@scorebook/games-core';
import { parseDice } from '../../checkers/dice';
import { problem, quote, type Entry, type GameRecord, type Place, type Remarks, type SetUpEntry } from '../record';
import { COLOURS, editBoard, readSteps, seatOfColour } from './points';
import { readRemarks } from './remarks';
import type { SgfNode } from './tree-scanner';

export const PLAY_PROPERTIES = ['W', 'B', 'PL', 'DI', 'AE', 'AW', 'AB', 'CV', 'CP'];

export function valueOf(node: SgfNode, name: string): string | undefined {
  return node.properties.get(name)?.[0]?.trim();
}

export function editsPosition({ properties }: SgfNode): boolean {
  return ['AE', 'AW', 'AB', 'CP'].some((name) => properties.has(name));
}

/** Turns the nodes of one line into its entries. */
export class NodeReader {
  private moves = 0;
  private editCount = 0;
  /** The edits of the latest entry, for as long as that is a set-up. */
  private edits: SetUpEntry['edit'][] = [];

  constructor(readonly game: GameRecord) {}

  /** The index of the entry that the next move makes. A roll that was set is made again with its play. */
  get nextEntry(): number {
    const last = this.game.entries.at(-1);
    return this.game.entries.length - Number(last?.type === 'roll' && !last.moves);
  }

  read(node: SgfNode, isRoot: boolean, keepsRemarks: boolean): void {
    if (this.game.isFull) return;
    this.readPlay(node, isRoot);
    const remarks = keepsRemarks ? readRemarks(node) : null;
    if (remarks) this.addRemarks(remarks);
  }

  private addRemarks(remarks: Remarks): void {
    const { game } = this;
    const joined = (earlier?: string | null): string => [earlier, remarks.comment].filter(Boolean).join('\n');
    const index = game.entries.findLastIndex(({ type }) => type !== 'problem');
    if (index < 0) {
      game.comment = joined(game.comment) || null;
      return;
    }
    const [notes, part] = [game.notesAt(index), index < this.nextEntry ? 'move' : 'roll'] as const;
    notes[part] = { ...notes[part], ...remarks, ...(remarks.comment && { comment: joined(notes[part]?.comment) }) };
  }

  private readPlay(node: SgfNode, isRoot: boolean): void {
    const { line } = node;
    const seat = seatOfColour(valueOf(node, 'PL'));
    const place = { line, row: this.moves + 1, seat };
    if (editsPosition(node) || (!isRoot && node.properties.has('CV'))) this.addEdit(node, place);

    const digits = valueOf(node, 'DI');
    if (digits !== undefined) {
      const dice = parseDice(digits);
      const roller = seat ?? this.game.entries.at(-1)?.seat ?? null;
      if (dice && roller !== null) this.addAction({ ...place, type: 'roll', seat: roller, dice, moves: null });
      else if (digits !== '00') this.game.add(problem(place, 'unreadable-text', quote(`DI[${digits}]`)));
    }
    for (const mover of SEATS) {
      const text = valueOf(node, COLOURS[mover]);
      if (text !== undefined) this.addAction(readMove(text, { line, row: ++this.moves, seat: mover }));
    }
  }

  private addAction(entry: Entry): void {
    const last = this.game.entries.at(-1);
    // Dice that were set and then played appear twice.
    const repeats = entry.type === 'roll' && last?.type === 'roll' && !last.moves && last.seat === entry.seat;
    if (repeats) this.game.retractRoll();
    this.game.add(entry);
    this.edits = [];
  }

  private addEdit(node: SgfNode, place: Place): void {
    if (++this.editCount > LIMITS.pliesPerGame) return this.game.stopAtLimit(place);
    if (this.edits.length === 0) {
      const edits: SetUpEntry['edit'][] = [];
      this.edits = edits;
      const edit: SetUpEntry['edit'] = (board, cube) =>
        edits.reduce((position, next) => next(position.board, position.cube), { board, cube });
      this.game.add({ ...place, type: 'set-up', edit });
    }
    this.edits.push(readEdit(node));
  }
}

function readEdit(node: SgfNode): SetUpEntry['edit'] {
  const points = (name: string): string[] => node.properties.get(name)?.map((value) => value.trim()) ?? [];
  const [value, owner] = [valueOf(node, 'CV'), valueOf(node, 'CP')];
  return (board, cube) => ({
    board: editBoard(board, points('AE'), [points('AW'), points('AB')]),
    cube: {
      value: value === undefined ? cube.value : Number(value),
      owner: owner === undefined ? cube.owner : seatOfColour(owner),
    },
  });
}

function readMove(text: string, place: Place & { readonly seat: Seat }): Entry {
  if (text === 'double') return { ...place, type: 'double', value: null, impliesTake: false };
  if (text === 'take' || text === 'drop') return { ...place, type: text };
  const { line, row, seat } = place;
  const dice = parseDice(text.slice(0, 2));
  const moves = readSteps(seat, text.slice(2));
  return dice && moves
    ? { type: 'roll', line, row, seat, dice, moves }
    : problem(place, 'unreadable-text', quote(text));
}
