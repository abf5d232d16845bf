import type { Cell, Crosstable } from '@scorebook/contracts';
import { recordedGame, type TournamentSetup } from '@scorebook/domain';
import { variantOf } from '@scorebook/draughts';
import { csvOf, type CsvCell } from '@scorebook/files';
import type { Wording } from '@scorebook/messages';
import { csvWord } from '../csv-words';

type Played = Pick<TournamentSetup, 'kind' | 'variant'>;
type ColourLetters = Record<'white' | 'black', string>;

/** A crosstable calls whoever moves first white, whatever their pieces. */
function colourLetters({ kind, variant }: Played): ColourLetters {
  if (!recordedGame(kind).hasColours) return { white: ' ', black: ' ' };
  const blackStarts = kind === 'draughts' && variantOf(variant).firstColour === 'black';
  return blackStarts ? { white: 'b', black: 'w' } : { white: 'w', black: 'b' };
}

/** As on a wall chart: `12w1` scored 1 against number 12 with White, `=` is a half, and `7+` won by forfeit against number 7. */
function cellText(
  cell: Cell | null,
  lines: ReadonlyMap<string | null, number>,
  letters: ColourLetters,
  wording: Wording,
): CsvCell {
  if (!cell) return null;
  const { type, bye, opponent, colour, outcome, points } = cell;
  if (type === 'bye')
    return bye === 'zero' ? wording.format(csvWord('absent')) : `${wording.format(csvWord('bye'))} ${points}`;
  const line = lines.get(opponent) ?? '?';
  if (type === 'forfeit') return `${line}${outcome === 'win' ? '+' : '-'}`;
  return `${line}${colour ? letters[colour] : ' '}${outcome === null ? '*' : points === 0.5 ? '=' : points}`;
}

/** Where there are groups it lists them one after the other, with the places and points within each. */
export function crosstableCsv(table: Crosstable, played: Played, wording: Wording): string {
  const { groups, tiebreaks, byGame } = table;
  const rows = groups?.flatMap((group) => group.rows) ?? table.rows;
  const letters = colourLetters(played);
  const lines = new Map<string | null, number>(rows.map(({ player }, index) => [player, index + 1]));
  const rounds =
    rows[0]?.rounds.map((_, index) =>
      byGame ? `#${index + 1}` : wording.format(csvWord('round', { round: index + 1 })),
    ) ?? [];
  return csvOf([
    [
      ...wording.formatEach(csvWord, ['number', 'place', 'name', 'points']),
      ...rounds,
      ...tiebreaks,
      ...wording.formatEach(csvWord, groups ? ['group'] : []),
    ],
    ...rows.map((row) => [
      lines.get(row.player),
      row.rank,
      row.name,
      Number(row.points.toFixed(2)),
      ...row.rounds.map((cell) => cellText(cell, lines, letters, wording)),
      ...tiebreaks.map((code) => row.tiebreaks[code]),
      ...(groups ? [row.group] : []),
    ]),
  ]);
}
