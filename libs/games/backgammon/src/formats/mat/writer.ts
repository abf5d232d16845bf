import { paddedDate } from '@scorebook/calendar';
import { SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import type { BackgammonState } from '../../model';
import { gamesToWrite, usesCrawfordRule, type GameToWrite } from '../games-to-write';
import { commonTags, formatTag, oneLine, onOrOff, type BackgammonToWrite, type Tag } from '../tags';
import { cellsOf, type Cell } from './cells';

const RIGHT_COLUMN = 33;
const LONGEST_COLUMN_NAME = 100;

export function writeMat(match: BackgammonToWrite): string {
  const games = gamesToWrite(match);
  const names: BySeat<string> = [columnName(match.names, 0), columnName(match.names, 1)];
  const lines = games.flatMap((game, index) => [
    ...gameHeading(index + 1, names, game.opening.score),
    ...rowsOf(cellsOf(game.transitions)),
    ...winsLine(game.closing),
  ]);
  const tags = [...commonTags(match), ...headingTags(match, games)];

  // MAT cannot show an automatic double, so other programs would score the last game wrongly. They take the score from
  // the last heading, so an extra heading gives the true one.
  const last = games.at(-1);
  if (last && last.opening.cube.value > 1 && last.closing.phase === 'game-over') {
    tags.push(['ScoreOnlyGame', String(games.length + 1)]);
    lines.push(...gameHeading(games.length + 1, names, last.closing.score));
  }
  const heading = [...tags.map((tag) => `; ${formatTag(tag)}`), '', ` ${match.settings.length} point match`];
  return `${[...heading, ...lines].join('\n')}\n\n`;
}

/** A colon would end the name early, and digits after a comma would pass for a rating. */
function columnName(names: BySeat<string>, seat: Seat): string {
  const name = oneLine(names[seat].replaceAll(':', ' ').replace(/,(?=\d)/g, ', '), LONGEST_COLUMN_NAME);
  return name === '' ? `Player ${seat + 1}` : name;
}

function headingTags({ names, playedOn, settings }: BackgammonToWrite, games: readonly GameToWrite[]): Tag[] {
  const tags = SEATS.map((seat): Tag => [`Player ${seat + 1}`, oneLine(names[seat])]);
  if (playedOn) tags.push(['EventDate', paddedDate(oneLine(playedOn))]);
  tags.push(
    settings.length > 0 ? ['Crawford', onOrOff(usesCrawfordRule(games))] : ['Jacoby', onOrOff(settings.jacoby)],
  );
  const cubes = games.flatMap(({ opening: { cube } }, index) => (cube.value > 1 ? [`${index + 1}:${cube.value}`] : []));
  return cubes.length > 0 ? [...tags, ['StartingCubes', cubes.join(' ')]] : tags;
}

/** A row is padded even with no right cell: after a short line GNU Backgammon reads the last right cell again. */
function columns(left: string, right: string): string {
  return `${left.padEnd(RIGHT_COLUMN - 2)}  ${right}`;
}

function gameHeading(number: number, names: BySeat<string>, score: BySeat<number>): string[] {
  return ['', ` Game ${number}`, columns(` ${names[0]} : ${score[0]}`, `${names[1]} : ${score[1]}`)];
}

function rowsOf(cells: readonly Cell[]): string[] {
  const lines: string[] = [];
  let row = 0;
  for (const [index, { seat, text }] of cells.entries()) {
    if (seat === null) {
      lines.push(text);
    } else if (seat === 0) {
      const next = cells[index + 1];
      lines.push(columns(`${rowLabel(++row)}${text}`, next?.seat === 1 ? next.text : ''));
    } else if (cells[index - 1]?.seat !== 0) {
      lines.push(columns(rowLabel(++row), text));
    }
  }
  return lines;
}

function rowLabel(row: number): string {
  return `${String(row).padStart(3)}) `;
}

function winsLine({ phase, lastGame }: BackgammonState): string[] {
  if (phase !== 'game-over' || !lastGame) return [];
  const text = ` Wins ${lastGame.points} point${lastGame.points === 1 ? '' : 's'}`;
  return [lastGame.winner === 0 ? `     ${text}` : columns('', text)];
}
