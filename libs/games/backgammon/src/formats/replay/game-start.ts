import { SEATS, type BySeat } from '@scorebook/games-core';
import { isCrawfordNext } from '../../match/scoring';
import type { BackgammonState } from '../../model';
import type { GameRecord } from '../record';
import type { GameLog } from './game-log';

/**
 * How far the file's own count is from the true score after a slip that has been reported. If later games follow the
 * file's count, the slip stood at the table and is not reported again. Null when the true score is unknown.
 */
export type Drift = BySeat<number> | null;

/** Opens a game from its score line, and returns the drift that remains. */
export function startGame(log: GameLog, game: GameRecord, crawfordRule: boolean, drift: Drift): Drift {
  const before = log.state;
  const written = game.score?.points ?? before.score;
  const offBy: BySeat<number> = [written[0] - before.score[0], written[1] - before.score[1]];
  const stands = !drift || SEATS.every((seat) => offBy[seat] === drift[seat]);
  const score = stands ? written : before.score;
  const crawford = crawfordRule && isCrawford({ ...before, score }, game);
  log.record({ type: 'game-started', game: before.game + 1, score, crawford });

  const place = { line: game.score?.line ?? game.line, row: 0, seat: null };
  const { length } = before.settings;
  for (const seat of SEATS) {
    if (score[seat] === written[seat]) continue;
    log.flag({ ...place, seat }, 'wrong-running-score', { points: score[seat], written: written[seat] });
  }
  if (length > 0 && Math.max(...score) >= length) log.flag(place, 'game-after-end');
  else if (before.game === 0 && Math.max(...score) > 0)
    log.flag(place, 'starts-from-score', { score: score.join('-') });
  return stands ? [0, 0] : offBy;
}

function isCrawford(state: BackgammonState, game: GameRecord): boolean {
  if (state.game > 0) return isCrawfordNext(state);
  const { score, settings } = state;
  if (score.filter((points) => points === settings.length - 1).length !== 1) return false;
  // A record that starts at match point may start after the Crawford game. Unless the file says, only a double shows
  // that.
  return game.crawford ?? (score.includes(0) || !game.entries.some(({ type }) => type === 'double'));
}
