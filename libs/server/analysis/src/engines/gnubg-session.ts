import { writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { backgammon, type BackgammonFact, type BackgammonState } from '@scorebook/backgammon';
import type { CubeEquities } from '@scorebook/review';
import type { Seat } from '@scorebook/games-core';
import { EngineFault, expectIn, type Dialogue } from './engine';

/** Its table of match equities goes no further. */
const LONGEST_MATCH = 64;
const TURN_FILE = 'turn.sgf';
const EQUITY = String.raw`([+-]\d+\.\d+)`;

/** It prints no prompt into a pipe, so a harmless question marks the end of each answer. */
function ask(dialogue: Dialogue, commands: readonly string[]): Promise<string> {
  return dialogue.ask([...commands, 'show prompt'], /The prompt is set to/);
}

/** On Windows it changes its directory as it starts, so it gets whole paths. It takes a backslash for an escape. */
function quoted(file: string): string {
  return `"${file.replaceAll(sep, '/').replace(/["\\]/g, '\\$&')}"`;
}

/** Gives the program's version. */
export async function greet(dialogue: Dialogue, plies: number, plays = 1): Promise<string> {
  const answer = await ask(dialogue, [
    'set display off',
    'set confirm new off',
    'set threads 1',
    'set beavers 0',
    'set output mwc off',
    'set output digits 5',
    `set export moves number ${plays}`,
    `set analysis chequerplay evaluation plies ${plies}`,
    `set analysis cubedecision evaluation plies ${plies}`,
    'set analysis luckanalysis plies 0',
    'show version',
  ]);
  const [version = ''] = expectIn(answer, /^GNU Backgammon (\d[\w.-]{0,40})/m);
  return version;
}

/** A game of one turn, from the position in which it was played. A longer match keeps the points still needed. */
function turnAsSgf(state: BackgammonState, turn: Seat, facts: readonly BackgammonFact[]): string {
  const { settings, score, crawford, board, cube } = state;
  const excess = Math.max(0, settings.length - LONGEST_MATCH);
  const cut = (points: number): number => Math.max(0, points - excess);
  const sgf = backgammon.formats.find(({ id }) => id === 'sgf');
  if (!sgf) throw new Error('Backgammon has no SGF writer');
  const started: BackgammonFact = { type: 'game-started', game: 1, score: [cut(score[0]), cut(score[1])], crawford };
  return sgf.write({
    settings: { ...settings, length: cut(settings.length) },
    names: ['First', 'Second'],
    tags: {},
    playedOn: null,
    games: [[started, { type: 'position-set', board, cube, turn }, ...facts]],
    outcome: null,
  });
}

/**
 * Has one turn analysed, and gives the report. Going by turns shows progress, finds out a hung engine early, and
 * spares it whatever else an imported record holds.
 */
export async function analyseTurn(
  dialogue: Dialogue,
  state: BackgammonState,
  seat: Seat,
  facts: readonly BackgammonFact[],
): Promise<string> {
  const file = join(dialogue.folder, TURN_FILE);
  await writeFile(file, turnAsSgf(state, seat, facts));
  const answer = await ask(dialogue, [`load match ${quoted(file)}`, 'analyse match', 'export game text -']);
  // After a file that it cannot load, it would report on the turn before.
  const [report = ''] = expectIn(answer, /^Move number 1:([^]*?)^(?:Game statistics|Output generated)/m);
  const [position] = expectIn(report, /Position ID: (\S+)/);
  if (position !== backgammon.view({ ...state, turn: seat }).ids.position)
    throw new EngineFault('garbled', 'It reported on another position.');
  return report;
}

/** Null where the player on roll cannot double. */
export function cubeIn(report: string): CubeEquities | null {
  if (!report.includes('Cubeful equities:')) return null;
  const equityOf = (action: string): number =>
    Number(expectIn(report, new RegExp(String.raw`^\d\. ${action} +${EQUITY}`, 'm'))[0]);
  return { noDouble: equityOf('No double'), take: equityOf('Double, take') };
}

export function luckIn(report: string): number {
  return Number(expectIn(report, new RegExp(String.raw`^Rolled \d\d \(${EQUITY}\)`, 'm'))[0]);
}

export interface RankedPlay {
  readonly move: string;
  readonly equity: number;
  readonly chance: number;
}

export function playsIn(report: string): { best: RankedPlay; played: RankedPlay } {
  const listed = (opening: string): RankedPlay => {
    const line = String.raw`^${opening} +Cubeful \d-ply +(\S.*?) +Eq\.: +${EQUITY}.*\n +([01]\.\d+)`;
    const [move = '', equity, chance] = expectIn(report, new RegExp(line, 'm'));
    return { move, equity: Number(equity), chance: Number(chance) };
  };
  // A play that is worse than all those it kept has no rank.
  return { best: listed(String.raw`[* ] +1\.`), played: listed(String.raw`\* *(?:\d+\.|\?\?)`) };
}

/** Those that `greet` asked for, the best first. */
export function rankedPlaysIn(report: string): RankedPlay[] {
  const line = String.raw`^[* ] +\d+\. +Cubeful \d-ply +(\S.*?) +Eq\.: +${EQUITY}.*\n +([01]\.\d+)`;
  expectIn(report, new RegExp(line, 'm'));
  return Array.from(report.matchAll(new RegExp(line, 'gm')), ([, move = '', equity, chance]) => ({
    move,
    equity: Number(equity),
    chance: Number(chance),
  }));
}

/** From a cube decision: the chance of the player on roll, and what the game is worth to them with no cube or score. */
export function outlookIn(report: string): { chance: number; points: number } {
  const shares = String.raw`([01]\.\d+) ([01]\.\d+) ([01]\.\d+)`;
  const found = expectIn(report, new RegExp(String.raw`cubeless equity .*\n +${shares} - ${shares}`)).map(Number);
  return { chance: found[0] ?? 0, points: found.reduce((sum, share, at) => sum + (at < 3 ? share : -share), 0) };
}
