import type { Finding } from '@scorebook/games-core';
import type { Worded, Wording } from '@scorebook/messages';
import type { AuditedGame, AuditedMatch } from './audited-match';
import { printable } from './print-lines';

export interface FileFailure {
  readonly code: string;
  readonly message: string;
}

export interface Totals {
  files: number;
  failedFiles: number;
  games: number;
  faultyGames: number;
}

/** The lines that an audit prints. */
export interface AuditReport {
  match(file: string, match: AuditedMatch): string[];
  failure(file: string, failure: FileFailure): string[];
  closing(totals: Totals): string[];
}

export function isLegal(game: AuditedGame): boolean {
  return game.findings.every(({ severity }) => severity !== 'error');
}

export const jsonReport = (english: Wording): AuditReport => ({
  match: (file, { kind, games }) =>
    games.map((game) => {
      const { number, plies, summary } = game;
      const findings = game.findings.map((finding) => english.word(finding));
      return JSON.stringify({ file, game: number, kind, legal: isLegal(game), plies, ...summary, findings });
    }),
  failure: (file, { code, message }) => [JSON.stringify({ file, error: { code, message } })],
  closing: () => [],
});

export const plainReport = (english: Wording): AuditReport => ({
  match: (file, match) =>
    [describeMatch(file, match), ...match.games.flatMap((game) => describeGame(game, english))].map(printable),
  failure: (file, { message }) => [printable(`${file}: ${message}`)],
  closing: ({ files, failedFiles, games, faultyGames }) => {
    const unread = failedFiles > 0 ? `; ${count(failedFiles, 'file')} could not be read` : '';
    return ['', `${count(games, 'game')} in ${count(files, 'file')}, ${faultyGames || 'none'} with errors${unread}.`];
  },
});

function count(number: number, singular: string, plural = `${singular}s`): string {
  return `${number} ${number === 1 ? singular : plural}`;
}

function describeMatch(file: string, { kind, names, outcome, playedOn }: AuditedMatch): string {
  const players = names.map((name, seat) => name || `Player ${seat + 1}`);
  const decision = outcome && (outcome.winner === null ? 'drawn' : `won by ${players[outcome.winner]}`);
  const result = outcome ? `${decision} (${outcome.reason})` : 'unfinished';
  return `${file}: ${[players.join(' v '), kind, playedOn, result].filter(Boolean).join(', ')}`;
}

function describeGame(game: AuditedGame, english: Wording): string[] {
  const details = Object.entries(game.summary).flatMap(([name, value]) => {
    if (value === null) return [];
    if (typeof value === 'boolean') return value ? [name] : [];
    return [`${name} ${Array.isArray(value) ? value.join('-') : String(value)}`];
  });
  const verdict = isLegal(game) ? 'legal' : 'NOT LEGAL';
  return [
    `  Game ${game.number}: ${[verdict, count(game.plies, 'ply', 'plies'), ...details].join(', ')}`,
    ...game.findings.map((finding) => describeFinding(english.word(finding))),
  ];
}

function describeFinding({ severity, line, row, player, message, code }: Worded<Finding>): string {
  const place = [`line ${line}`, row && `row ${row}`, player && `player ${player}`].filter(Boolean).join(', ');
  return `    ${severity} at ${place}: ${message} [${code}]`;
}
