import type { Tournament } from '@scorebook/contracts';
import { hasTable } from '@scorebook/ui-fixtures';
import { treesOf } from '@scorebook/ui-formats';
import { SHEETS, type SheetName } from '@scorebook/ui-page';
import { isSingleMatch } from '@scorebook/ui-teams';

const OF_ALL_ROUNDS: readonly SheetName[] = ['check-in', 'groups', 'schedule', 'bracket', 'prizes', 'pools'];

/** The sheets that this tournament has, as it stands. */
export function offeredSheets(tournament: Tournament): SheetName[] {
  if (tournament.status === 'draft') return ['check-in', 'prizes', 'pools'];
  if (tournament.traits.continuous) return ['standings', 'check-in', 'prizes'];
  const lacks: Partial<Record<SheetName, boolean>> = {
    groups: !tournament.stages.some(({ groups }) => groups.length > 0),
    schedule: !tournament.stages[0]?.traits.allPlayAll || tournament.traits.fromFile,
    crosstable: !hasTable(tournament),
    bracket: treesOf(tournament).length === 0,
  };
  return SHEETS.filter((sheet) => !lacks[sheet]);
}

/** What an arbiter most likely came for. */
export function dueSheet(tournament: Tournament): SheetName {
  if (isSingleMatch(tournament) && tournament.status !== 'draft') return 'match-cards';
  if (tournament.status === 'finished') return 'standings';
  if (tournament.status === 'running' && tournament.traits.continuous) return 'standings';
  if (tournament.fixtures.length === 0) return 'check-in';
  return tournament.traits.bracket ? 'bracket' : 'pairings';
}

/** These can be printed as they stood at another time. */
export function isTable(sheet: SheetName): boolean {
  return sheet === 'standings' || sheet === 'crosstable';
}

export function hasRounds(sheet: SheetName): boolean {
  return !OF_ALL_ROUNDS.includes(sheet);
}
