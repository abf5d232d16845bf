import type { MatchState } from '@scorebook/domain';
import { isGameEnded, LIMITS, ok, SEATS, type Game, type GameFact, type Result } from '@scorebook/games-core';
import { endsGame, playThrough, readEntries, type ReadEntries } from './read-game';
import { refuseSheet } from './refusals';
import type { Sheet, SheetGame, StatedResult } from './sheet';

export type SheetTerms = Pick<MatchState, 'game' | 'settings' | 'result'>;

export interface ReadSheetGame extends ReadEntries {
  /** What ends the game after its last entry, if anything does. */
  readonly closing: readonly GameFact[];
  /** The results that may be stated; none when the moves end the game. */
  readonly choices: readonly StatedResult[];
  /** The game's own state once this game is closed. */
  readonly after: unknown;
}

/** A sheet that stops short contradicts the result only if it gives the loser more points than are on record. */
export function contradictsResult({ game, result }: Pick<SheetTerms, 'game' | 'result'>, play: unknown): boolean {
  if (!result || result.reason === 'void') return false;
  const outcome = game.outcome(play);
  if (outcome && outcome.winner !== result.winner) return true;
  const [found, recorded] = [game.score(play), result.score];
  // The winner's last game may be worth more than was needed, and is then often written as the match length.
  return SEATS.filter((seat) => seat !== result.winner).some(
    (seat) => recorded !== null && (outcome ? found[seat] !== recorded[seat] : found[seat] > recorded[seat]),
  );
}

function resultOf({ scoreScale }: Game, facts: readonly GameFact[]): StatedResult {
  const { winner = null, points = 0 } = facts.findLast(isGameEnded) ?? {};
  return { winner, points: points / scoreScale };
}

function closeGame(terms: SheetTerms, { result }: SheetGame, read: ReadEntries, isLast: boolean): ReadSheetGame {
  const { game } = terms;
  const closed = (closing: readonly GameFact[], choices: StatedResult[] = []): ReadSheetGame => ({
    ...read,
    closing,
    choices,
    after: playThrough(game, read.end, closing),
  });
  if (endsGame(read.rows)) return closed([]);
  const byRule = read.lost ? [] : game.transcriber.conclude(read.end);
  if (byRule.length > 0) return closed(byRule);

  const isStated = (facts: readonly GameFact[]): boolean => {
    const { winner, points } = resultOf(game, facts);
    return winner === result?.winner && points === (result.points ?? points);
  };
  const givesRecordedResult = (facts: readonly GameFact[]): boolean => {
    const play = playThrough(game, read.end, facts);
    return isLast && terms.result !== null && game.outcome(play) !== null && !contradictsResult(terms, play);
  };
  const endings = game.transcriber.endings(read.end);
  return closed(
    endings.find(result ? isStated : givesRecordedResult) ?? [],
    endings.map((facts) => resultOf(game, facts)),
  );
}

function checkForm({ transcriber: { notations } }: Game, sheet: Sheet): Result<null> {
  const entries = sheet.games.flatMap((each) => each.entries);
  if (entries.length > LIMITS.pliesPerGame) return refuseSheet('sheet-too-long', { most: LIMITS.pliesPerGame });
  for (const entry of entries) {
    if (entry.type === 'move' && entry.notation !== undefined && !notations.includes(entry.notation))
      return refuseSheet('unknown-notation', { notation: entry.notation, notations: notations.join(', ') });
  }
  return ok(null);
}

/** A last game that neither the moves nor the sheet end takes the end that gives the recorded result, if one does. */
export function readSheet(terms: SheetTerms, sheet: Sheet): Result<ReadSheetGame[]> {
  const { game, settings } = terms;
  const form = checkForm(game, sheet);
  if (!form.ok) return form;
  const games: ReadSheetGame[] = [];
  for (const each of sheet.games) {
    const read = readEntries(game, games.at(-1)?.after ?? game.start(settings), each);
    games.push(closeGame(terms, each, read, games.length === sheet.games.length - 1));
  }
  return ok(games);
}

export function factsOf({ opening, rows, closing }: ReadSheetGame): GameFact[] {
  return [...opening, ...rows.flatMap(({ facts }) => facts), ...closing];
}
