import { begunState, idOf, type Aggregate, type DomainEvent } from '@scorebook/domain';
import { refuser } from '@scorebook/games-core';
import type { English } from '../messages';

/** What one commit of an import did, which is what its undo takes back. */
export interface ImportedBatch {
  readonly added: readonly string[];
  readonly joined: readonly string[];
  /** Stored matches that were voided because the import brought the same game as a tournament's fixture. */
  readonly superseded: readonly string[];
  readonly tournaments: readonly string[];
  readonly guests: readonly string[];
}

export type ImportEvent =
  | DomainEvent<'import.started', { readonly format: string }>
  | DomainEvent<'import.recorded', Partial<ImportedBatch>>
  | DomainEvent<'import.batch-undone' | 'import.undone', Record<string, never>>;

export interface ImportState {
  readonly id: string;
  readonly at: string;
  readonly by: string;
  readonly added: number;
  readonly joined: number;
  readonly tournaments: readonly string[];
  readonly undone: boolean;
}

export const fileImport: Aggregate<ImportState, ImportEvent> = {
  category: 'import',
  evolve(state, { type, data }, stamp) {
    if (type === 'import.started')
      return {
        id: idOf(stamp.stream),
        at: stamp.at,
        by: stamp.actor,
        added: 0,
        joined: 0,
        tournaments: [],
        undone: false,
      };
    const current = begunState(state, stamp);
    if (type !== 'import.recorded') return { ...current, undone: type === 'import.undone' };
    return {
      ...current,
      added: current.added + (data.added?.length ?? 0),
      joined: current.joined + (data.joined?.length ?? 0) + (data.superseded?.length ?? 0),
      tournaments: [...new Set([...current.tournaments, ...(data.tournaments ?? [])])],
    };
  },
};

export const refuseImport = refuser<English, 'import'>('import', {
  'import-not-found': 'missing',
  'import-built-on': 'conflict',
  'game-differs': 'conflict',
  'game-unclear': 'conflict',
  'game-without-result': 'rule',
  'game-against-oneself': 'rule',
  'game-overtaken': 'conflict',
  'not-doubles': 'rule',
});
