import type { Finding } from '@scorebook/games-core';
import type { Worded } from '@scorebook/messages';
import type { AuditedGame, AuditedMatch } from './audited-match';
import { fileWording } from './file-wording';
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

type ReportedGame = Omit<AuditedGame, 'findings'> & { readonly findings: readonly Worded<Finding>[] };
type ReportedMatch = Omit<AuditedMatch, 'games'> & { readonly games: readonly ReportedGame[] };

function hasNoFindings(matches: readonly AuditedMatch[]): matches is readonly (AuditedMatch & ReportedMatch)[] {
  return matches.every(({ games }) => games.every(({ findings }) => findings.length === 0));
}

export async function worded(matches: readonly AuditedMatch[]): Promise<readonly ReportedMatch[]> {
  if (hasNoFindings(matches)) return matches;
  const english = await fileWording();
  return matches.map((match) => ({
    ...match,
    games: match.games.map((game) => ({
      ...game,
      findings: game.findings.map((each) => english.word(each)),
    })),
  }));
}

/** The lines that an audit prints. */
export interface AuditReport {
  match(file: string, match: ReportedMatch): string[];
  failure(file: string, failure: FileFailure): string[];
  closing(totals: Totals): string[];
}

export function isLegal(game: AuditedGame | ReportedGame): boolean {
  return game.findings.every(({ severity }) => severity !== 'error');
}

export const jsonReport: AuditReport = {
  match: (file, { kind, games }) =>
    games.map((game) => {
      const { number, plies, summary, findings } = game;
      return JSON.stringify({ file, game: number, kind, legal: isLegal(game), plies, ...summary, findings });
    }),
  failure: (file, { code, message }) => [JSON.stringify({ file, error: { code, message } })],
  closing: () => [],
};

export const plainReport: AuditReport = {
  match: (file, match) =>
    [describeMatch(file, match), ...match.games.flatMap((game) => describeGame(game))].map(printable),
  failure: (file, { message }) => [printable(`${file}: ${message}`)],
  closing: ({ files, failedFiles, games, faultyGames }) => {
    const unread = failedFiles > 0 ? `; ${count(failedFiles, 'file')} could not be read` : '';
    return ['', `${count(games, 'game')} in ${count(files, 'file')}, ${faultyGames || 'none'} with errors${unread}.`];
  },
};

function count(number: number, singular: string, plural = `${singular}s`): string {
  return `${number} ${number === 1 ? singular : plural}`;
}

function describeMatch(file: string, { kind, names, outcome, playedOn }: ReportedMatch): string {
  const players = names.map((name, seat) => name || `Player ${seat + 1}`);
  const decision = outcome && (outcome.winner === null ? 'drawn' : `won by ${players[outcome.winner]}`);
  const result = outcome ? `${decision} (${outcome.reason})` : 'unfinished';
  return `${file}: ${[players.join(' v '), kind, playedOn, result].filter(Boolean).join(', ')}`;
}

function describeGame(game: ReportedGame): string[] {
  const details = Object.entries(game.summary).flatMap(([name, value]) => {
    if (value === null) return [];
    if (typeof value === 'boolean') return value ? [name] : [];
    return [`${name} ${Array.isArray(value) ? value.join('-') : String(value)}`];
  });
  const verdict = isLegal(game) ? 'legal' : 'NOT LEGAL';
  return [
    `  Game ${game.number}: ${[verdict, count(game.plies, 'ply', 'plies'), ...details].join(', ')}`,
    ...game.findings.map(describeFinding),
  ];
}

function describeFinding({ severity, line, row, player, message, code }: Worded<Finding>): string {
  const place = [`line ${line}`, row && `row ${row}`, player && `player ${player}`].filter(Boolean).join(', ');
  return `    ${severity} at ${place}: ${message} [${code}]`;
}
