import { allotTables, congress, tablesNeeded } from '@scorebook/congress';
import { tournament, type TournamentEvent, type TournamentState } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';

export interface Allotment {
  readonly id: string;
  readonly event: TournamentEvent;
}

function fixesTable({ type, data }: TournamentEvent): boolean {
  return type === 'tournament.entry-changed' && typeof data.table === 'number';
}

/** What these events of a section change in the tables of its hall. The other sections are read only when needed. */
export async function allotmentsAfter(
  unit: UnitOfWork,
  state: TournamentState,
  events: readonly TournamentEvent[],
): Promise<Allotment[]> {
  const { section, status } = state;
  if (!section) return [];
  const isShort = status === 'running' && tablesNeeded(state) > section.tables.length;
  if (!isShort && !events.some(fixesTable)) return [];
  const sections: TournamentState[] = [];
  for (const { tournament: id } of (await unit.load(congress, section.congress))?.sections ?? []) {
    const each = await unit.load(tournament, id);
    if (each && each.status !== 'discarded') sections.push(each);
  }
  const lists = allotTables(sections);
  return sections.flatMap(({ id, status: own, section: held }, index) => {
    const tables = lists[index] ?? [];
    if (own !== 'running' || String(tables) === String(held?.tables)) return [];
    return { id, event: { type: 'tournament.section-set', data: { congress: section.congress, tables } } };
  });
}
