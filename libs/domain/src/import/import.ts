import { refuser } from '@scorebook/games-core';
import { begunState, idOf, type Aggregate, type DomainEvent } from '../aggregate';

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

export const refuseImport = refuser(
  {
    'import-not-found': ['missing', 'There is no such import.'],
    'import-built-on': [
      'conflict',
      'Nothing was undone: {what} has changed since this import. Undo that later import or change first.',
    ],
    'game-differs': [
      'conflict',
      'The club has this game with another result or other moves. Choose in the preview whether the file corrects it.',
    ],
    'game-unclear': ['conflict', 'This may be a game that the club has already. Choose in the preview whether it is.'],
    'game-without-result': ['rule', 'This game belongs to a board that has no result yet, and the file gives none.'],
    'game-against-oneself': ['rule', 'Both names are the same person.'],
    'game-overtaken': ['conflict', 'The stored game changed during the import. Import the file again.'],
    'not-doubles': ['rule', 'These two are not the same game, or one of them has changed. Load the list again.'],
  },
  {
    'import-not-found': 'Nincs ilyen importálás.',
    'import-built-on':
      'Semmi sem lett visszavonva, mert az importálás óta megváltozott: {what}. Előbb azt a későbbi importálást vagy módosítást vond vissza.',
    'game-differs':
      'Ez a játszma már megvan, más eredménnyel vagy más lépésekkel. Az előnézetben döntheted el, hogy a fájl javítja-e.',
    'game-unclear': 'Lehet, hogy ez a játszma már megvan. Az előnézetben döntheted el.',
    'game-without-result': 'Ez a játszma olyan táblához tartozik, amelynek még nincs eredménye, és a fájlban sincs.',
    'game-against-oneself': 'A két név ugyanazt a személyt jelenti.',
    'game-overtaken': 'A tárolt játszma importálás közben megváltozott. Importáld újra a fájlt.',
    'not-doubles': 'Ez a kettő nem ugyanaz a játszma, vagy az egyik megváltozott. Töltsd be újra a listát.',
  },
);
