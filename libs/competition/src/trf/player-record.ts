import type { Findings } from './findings';
import type { TrfPlayer } from './model';
import { parsePoints, type TrfRecord } from './records';
import { parseCell, type RoundCell } from './round-cell';

/** First and last column, counted from 1. */
export const PLAYER_COLUMNS = {
  id: [5, 8],
  sex: [10, 10],
  title: [11, 13],
  name: [15, 47],
  rating: [49, 52],
  federation: [54, 56],
  fideId: [58, 68],
  born: [70, 79],
  points: [81, 84],
  rank: [86, 89],
} as const;

export type PlayerField = keyof typeof PLAYER_COLUMNS;

export interface PlayerRecord {
  readonly line: number;
  readonly player: TrfPlayer;
  readonly rating: number | null;
  readonly points: number | undefined;
  readonly cells: readonly RoundCell[];
}

interface Fault {
  readonly column: number;
  readonly text: string;
}

const NAME_END = PLAYER_COLUMNS.name[1];
const BEFORE_ROUNDS = PLAYER_COLUMNS.rank[1];
const CELL_WIDTH = 10;
const NUMBERS = { id: /^0*[1-9]\d*$/, rating: /^\d*$/, points: /^(\d*[.,]?\d+)?$/, rank: /^\d*$/ };

/** Columns count characters, but some programs pad a name by its letters, its UTF-16 units or its UTF-8 bytes. */
export function alignments(text: string): (string | string[])[] {
  if (/^[ -~]*$/.test(text)) return [text];
  const characters = [...text];
  const paddedBy = (width: (character: string) => number): string[] =>
    characters.flatMap((character) => [character, ...Array<string>(width(character) - 1).fill('')]);
  const utf8 = new TextEncoder();
  return [
    characters,
    [...text.normalize('NFC')],
    paddedBy((character) => character.length),
    paddedBy((character) => utf8.encode(character).length),
  ];
}

function parse(columns: string | string[], line: number): PlayerRecord | Fault {
  const between = (first: number, last: number): string => {
    const part = columns.slice(first - 1, last);
    return typeof part === 'string' ? part : part.join('');
  };
  const field = (name: PlayerField): string => between(PLAYER_COLUMNS[name][0], PLAYER_COLUMNS[name][1]).trim();

  for (const name of ['id', 'rating', 'points', 'rank'] as const) {
    const [first, last] = PLAYER_COLUMNS[name];
    // A digit beside the field means that the columns have slipped, and that the field holds part of a number.
    const slipped = /\d/.test(between(last + 1, last + 1) + (first > NAME_END ? between(first - 1, first - 1) : ''));
    if (slipped || !NUMBERS[name].test(field(name))) return { column: first, text: between(first - 1, last + 1) };
  }
  const cells: RoundCell[] = [];
  for (let before = BEFORE_ROUNDS; before < columns.length; before += CELL_WIDTH) {
    const text = between(before + 1, before + CELL_WIDTH);
    const cell = parseCell(text);
    if (!cell) return { column: before + 3, text };
    cells.push(cell);
  }
  const optional = (['sex', 'title', 'federation', 'fideId', 'born'] as const)
    .map((name) => [name, field(name)] as const)
    .filter(([, text]) => !/^0*$/.test(text));
  const rank = Number(field('rank'));
  return {
    line,
    player: {
      id: String(Number(field('id'))),
      name: field('name').normalize('NFC'),
      ...Object.fromEntries(optional),
      ...(rank > 0 && { rank }),
    },
    rating: Number(field('rating')) || null,
    points: parsePoints(field('points')),
    cells,
  };
}

/**
 * A short record may only lack its trailing blanks. It counts as cut off if the file ends inside it, or if its last
 * round has an opponent and nothing more.
 */
function isCutOff({ text, endsFile }: TrfRecord, read: PlayerRecord | Fault, othersHavePoints: boolean): boolean {
  if ('column' in read) return endsFile && read.column > BEFORE_ROUNDS && read.text.length < CELL_WIDTH;
  if (text.length < PLAYER_COLUMNS.points[1]) return endsFile && othersHavePoints && read.points === undefined;
  const last = read.cells.at(-1);
  return last?.entry?.type === 'game' && /^ *\d+$/.test(last.text);
}

function parseInAnyAlignment({ text, line }: TrfRecord): PlayerRecord | Fault {
  return alignments(text)
    .map((columns) => parse(columns, line))
    .reduce((best, reading) => ('column' in best && 'player' in reading ? reading : best));
}

export function readPlayerRecords(
  records: readonly TrfRecord[],
  mostRounds: number,
  findings: Findings,
): PlayerRecord[] {
  const players = new Map<string, PlayerRecord>();
  let anyPoints = false;
  for (const record of records) {
    const read = parseInAnyAlignment(record);
    if (isCutOff(record, read, anyPoints)) findings.add('cut-off-record', record.line);
    else if ('column' in read) findings.add('unreadable-record', record.line, { record: record.code, ...read });
    else if (read.cells.length > mostRounds) {
      findings.add('too-many-rounds', record.line, { count: read.cells.length, limit: mostRounds });
      break;
    } else {
      const { id } = read.player;
      const earlier = players.get(id);
      if (earlier) findings.add('duplicate-start-number', record.line, { player: id, otherLine: earlier.line });
      else players.set(id, read);
      anyPoints ||= read.points !== undefined;
    }
  }
  return [...players.values()];
}
