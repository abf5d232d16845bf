import { createReadStream } from 'node:fs';
import { GameFileReader, GAMES, type FoundMatch } from '@scorebook/games';
import type { ReadOptions } from '@scorebook/games-core';
import { isLegal, jsonReport, plainReport, type FileFailure, type Totals } from './audit-report';
import { printLines } from './print-lines';
import { isFileError, UNREADABLE, whyUnreadable } from './unreadable';

type Progress =
  { readonly ok: true; readonly value: readonly FoundMatch[] } | { readonly ok: false; readonly refusal: FileFailure };

/** Replays game files and returns the exit code: 1 for a fault in a file, 2 for wrong usage or an unreadable file. */
export async function runAudit(
  files: readonly string[],
  options: { variant?: string; json?: boolean },
): Promise<number> {
  const refusals = GAMES.map((game) => game.settings({ variant: options.variant }));
  if (refusals.every(({ ok }) => !ok)) {
    process.stderr.write(refusals.map((refused) => (refused.ok ? '' : `${refused.refusal.message}\n`)).join(''));
    return 2;
  }
  const report = options.json ? jsonReport : plainReport;
  const totals: Totals = { files: files.length, failedFiles: 0, games: 0, faultyGames: 0 };
  let anyUnreadable = false;

  for (const file of files) {
    for await (const progress of readMatches(file, { variant: options.variant })) {
      if (!progress.ok) {
        totals.failedFiles++;
        anyUnreadable ||= progress.refusal.code === UNREADABLE;
        await printLines(report.failure(file, progress.refusal));
        break;
      }
      const games = progress.value.flatMap(({ match }) => match.games);
      totals.games += games.length;
      totals.faultyGames += games.filter((game) => !isLegal(game)).length;
      await printLines(progress.value.flatMap((found) => report.match(file, found)));
    }
  }
  await printLines(report.closing(totals));
  if (anyUnreadable) return 2;
  return totals.failedFiles + totals.faultyGames > 0 ? 1 : 0;
}

async function* readMatches(file: string, options: ReadOptions): AsyncGenerator<Progress> {
  const reader = new GameFileReader(options);
  try {
    for await (const bytes of createReadStream(file)) yield reader.push(bytes as Buffer);
  } catch (error) {
    if (!isFileError(error)) throw error;
    yield { ok: false, refusal: { code: UNREADABLE, message: whyUnreadable(error) } };
    return;
  }
  yield reader.end();
}
