import type { RoundEntry } from '../crosstable';
import type { Findings } from './findings';
import type { PlayerRecord } from './player-record';

type Meeting = Exclude<RoundEntry, { type: 'bye' }>;

const HALVES = { win: 2, draw: 1, loss: 0 } as const;

/** An arbiter may award less than the whole point, as 0–0 or ½–0, but a win is always the other's loss. */
function agree(own: Meeting, other: Meeting): boolean {
  if (own.type !== other.type || (own.colour !== null && own.colour === other.colour)) return false;
  if (own.outcome === null || other.outcome === null) return own.outcome === other.outcome;
  return HALVES[own.outcome] + HALVES[other.outcome] <= HALVES.win;
}

/** Every game is written twice, once in each player's record. */
export function checkGames(records: readonly PlayerRecord[], findings: Findings): void {
  const byId = new Map(records.map((record) => [record.player.id, record]));
  for (const { line, player, cells } of records) {
    cells.forEach(({ entry, text }, index) => {
      if (entry === null || entry.type === 'bye') return;
      const game = { round: index + 1, player: player.id, opponent: entry.opponent };
      const opponent = byId.get(entry.opponent);
      if (!opponent || opponent.line === line) return findings.add('unknown-opponent', line, game);
      const { entry: other, text: otherText = '' } = opponent.cells[index] ?? {};
      const mutual = other && other.type !== 'bye' && other.opponent === player.id;
      // Two records that name each other are compared once, from the earlier.
      if (mutual && (opponent.line < line || agree(entry, other))) return;
      findings.add('sides-disagree', line, { ...game, text, line, otherText, otherLine: opponent.line });
    });
  }
}
