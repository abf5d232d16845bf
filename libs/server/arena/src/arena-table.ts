import type { ArenaGame, ArenaRow, ArenaTable } from '@scorebook/contracts';
import { findFixture, stageView, type Standing, type TournamentState } from '@scorebook/domain';
import {
  arena,
  arenaEnd,
  gamesUnderWay,
  isOnStreak,
  LAST_PAIRING_MS,
  queueOf,
  refuseArena,
  sheetsOf,
  type SheetLine,
} from '@scorebook/formats-arena';
import { accepted } from '@scorebook/server-kernel';

interface Named {
  readonly id: string;
  readonly name: string | null;
}

export function arenaTable(
  state: TournamentState,
  standings: readonly Standing[],
  entrants: readonly Named[],
): ArenaTable {
  if (state.format !== arena.id) return accepted(refuseArena('not-an-arena'));
  const stage = stageView(state);
  const [sheets, underWay, end] = [sheetsOf(stage), gamesUnderWay(stage), arenaEnd(stage)];
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  const over = state.status !== 'draft' && (state.closed || state.status !== 'running');
  const matchOf = (fixture = ''): string | null => findFixture(state, fixture)?.match ?? null;

  function gameOf({ fixture, entry, outcome, points, doubled, berserk, bonus, withheld }: SheetLine): ArenaGame {
    const [matchId, forfeit] = [matchOf(fixture) ?? '', entry.type === 'forfeit'];
    return { matchId, opponent: entry.opponent, outcome, forfeit, points, doubled, berserk, bonus, withheld };
  }

  function rowOf({ player, rank, points, tiebreaks, status }: Standing): ArenaRow {
    const sheet = sheets.get(player) ?? [];
    return {
      player,
      name: names.get(player) ?? null,
      rank,
      points,
      performance: tiebreaks.TPR ?? null,
      onStreak: !over && state.rules.streaks === true && isOnStreak(sheet),
      status,
      matchId: matchOf(underWay.get(player)),
      games: sheet.map(gameOf),
    };
  }

  return {
    endsAt: end === null ? null : new Date(end).toISOString(),
    lastPairingAt: end === null ? null : new Date(end - LAST_PAIRING_MS).toISOString(),
    over,
    count: standings.length,
    playing: underWay.size / 2,
    waiting: queueOf(stage).length,
    rows: standings.map(rowOf),
  };
}
