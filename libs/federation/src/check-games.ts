import { readTrf, writeTrf } from '@scorebook/competition';
import { personOfRecord } from '@scorebook/tournament-files';
import { stop, warn, type ReportFacts, type ReportFinding } from './facts';
import { minutesNeeded, paceOf } from './pace';

/** Those that a reader gives for two lines that disagree are errors, and this is the one for points. */
const WRONG_POINTS = 'points-differ';

export function* checkGames({ trf, players, status, playedForfeits }: ReportFacts): Generator<ReportFinding> {
  const byId = new Map(players.map((player) => [player.id, player]));
  const namesOf = (ids: readonly string[]): string =>
    ids.map((id) => (byId.get(id) ?? players.find((each) => personOfRecord(each.id) === id))?.name ?? '?').join(' – ');
  const { table, details } = trf;
  const [paired, pace] = [status === 'draft' ? 0 : (table.players[0]?.rounds.length ?? 0), paceOf(details.timeCode)];
  if (status === 'draft' || (status === 'running' && paired < table.plannedRounds))
    yield stop('round-unpaired', 'console', { round: paired + 1, rounds: table.plannedRounds });

  const seen = new Set<string>();
  for (const { id, rounds } of table.players) {
    seen.add(id);
    for (const [at, entry] of rounds.entries()) {
      if (entry?.type !== 'game' || seen.has(entry.opponent)) continue;
      const pair = entry.colour === 'black' ? [entry.opponent, id] : [id, entry.opponent];
      const game = { round: at + 1, players: namesOf(pair) };
      if (entry.outcome === null) yield stop('result-missing', 'console', game);
      const needed = minutesNeeded(Math.max(...pair.map((each) => byId.get(each)?.fideRating ?? 0)));
      if (pace?.speed === 'standard' && pace.minutes < needed && !entry.unrated)
        yield warn('game-too-fast', 'event', { ...game, needed, minutes: pace.minutes });
    }
  }
  if (status === 'running' && paired >= table.plannedRounds) yield stop('not-finished', 'console');
  for (const { round, players: pair } of playedForfeits)
    yield warn('forfeit-with-moves', 'console', { round, players: namesOf(pair) });

  // The file is read back, as the rating officer's program will read it.
  const { findings } = paired > 0 ? readTrf(writeTrf(trf, 'trf2026')) : { findings: [] };
  for (const finding of findings.filter(({ severity, code }) => severity === 'error' || code === WRONG_POINTS))
    yield stop('file-unsound', 'console', { line: finding.line, cause: finding });
}
