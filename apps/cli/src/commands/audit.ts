import { GAMES } from '@scorebook/games';
import { auditFile } from './audit-file';
import { AuditPool, type Threads } from './audit-pool';
import { AuditProgress } from './audit-progress';
import { isLegal, jsonReport, plainReport, worded, type Totals } from './audit-report';
import { fileWording } from './file-wording';
import { knowsEncoding } from './open-file';
import { printLines } from './print-lines';
import { UNREADABLE } from './unreadable';

export interface AuditOptions {
  readonly variant?: string;
  readonly encoding?: string;
  readonly json?: boolean;
}

/** Replays game files and returns the exit code: 1 for a fault in a file, 2 for wrong usage or an unreadable file. */
export async function runAudit(
  files: readonly string[],
  { variant, encoding, json }: AuditOptions,
  threads?: Threads,
): Promise<number> {
  if (!(await knowsEncoding(encoding))) return 2;
  const refusals = GAMES.map((game) => game.settings({ variant }));
  if (refusals.every(({ ok }) => !ok)) {
    const english = await fileWording();
    process.stderr.write(
      refusals.map((refused) => (refused.ok ? '' : `${english.format(refused.refusal)}\n`)).join(''),
    );
    return 2;
  }
  const report = json ? jsonReport : plainReport;
  const totals: Totals = { files: files.length, failedFiles: 0, games: 0, faultyGames: 0 };
  const pool = threads && new AuditPool(threads);
  const progress = new AuditProgress(totals);
  let anyUnreadable = false;

  try {
    for (const [index, file] of files.entries()) {
      for await (const step of auditFile(file, { variant, encoding }, pool)) {
        if ('refusal' in step) {
          const failure = 'message' in step.refusal ? step.refusal : (await fileWording()).word(step.refusal);
          totals.failedFiles++;
          anyUnreadable ||= failure.code === UNREADABLE;
          await progress.print(report.failure(file, failure), index + 1);
          break;
        }
        const games = step.matches.flatMap((match) => match.games);
        totals.games += games.length;
        totals.faultyGames += games.filter((game) => !isLegal(game)).length;
        await progress.print(
          (await worded(step.matches)).flatMap((match) => report.match(file, match)),
          index + step.shareRead,
        );
      }
    }
  } finally {
    progress.close();
    await pool?.close();
  }
  await printLines(report.closing(totals));
  if (anyUnreadable) return 2;
  return totals.failedFiles + totals.faultyGames > 0 ? 1 : 0;
}
