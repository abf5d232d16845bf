import type {
  ImportChoices,
  ImportedMatch,
  ImportedTournament,
  ImportQuery,
  ImportQuestion,
  ImportReading,
} from '@scorebook/contracts';
import type { PlayOrder, Score } from '@scorebook/domain';
import type { FoundMatch } from '@scorebook/games';
import type { BySeat, Finding, Refusal } from '@scorebook/games-core';
import type { Message, Wording } from '@scorebook/messages';
import type { MatchDescription, StoredGame } from '@scorebook/records';
import type { UnitOfWork } from '@scorebook/server-kernel';

export interface Upload {
  readonly bytes: Buffer;
  readonly options: Omit<ImportQuery, 'choices'>;
  readonly choices: ImportChoices;
  /** The language of the report. */
  readonly wording: Wording;
}

/** Somebody whom a file names, once however many games they have in it. */
export interface FilePerson {
  /** The same each time that the file is read. */
  readonly key: string;
  /** Empty where the file names nobody. */
  readonly name: string;
  readonly aliases: readonly string[];
  readonly outsideId: string | null;
  /** As the file writes it. */
  readonly born: string | null;
  /** The file gives a child's age or age group. */
  readonly child: boolean;
  readonly games: number;
}

export type Problem = Pick<Finding, 'severity' | 'line'> & Message;

/** One match of a file. */
export interface FileGame extends Omit<MatchDescription, 'players'> {
  readonly line: number;
  /** By the keys of `FilePerson`. */
  readonly people: BySeat<string>;
  /** Why it cannot be used. */
  readonly problem?: Message;
  /** The id of the match, if the file was downloaded from this club. */
  readonly ownId?: string;
  /** Absent for a row of a table. */
  readonly record?: {
    readonly annotated: boolean;
    readonly score: Score;
    readonly summary: readonly (Omit<ImportedMatch['games'][number], 'findings'> & {
      readonly findings: readonly Finding[];
    })[];
    /** Hashes that identify the game, with and without its players' names. */
    readonly fingerprint: string;
    readonly nameless: readonly string[];
    /** The moves are kept packed, since a file may hold a hundred thousand games. */
    unpack(): FoundMatch;
  };
}

/** What one commit has written of an event. */
export interface WrittenEvent {
  readonly tournament: string;
  /** From an index into the source's games to the match that it has become. */
  readonly matches: ReadonlyMap<number, string>;
}

/**
 * What an import will do with an event. Games are given by their index in the source. Those not in `takes` are joined
 * or added one by one.
 */
export interface EventPlan {
  readonly report: Omit<ImportedTournament, 'findings'> & { readonly findings: readonly Problem[] };
  /**
   * The games that the stored tournament already has, with their matches' ids. This holds even where a player's id has
   * changed.
   */
  readonly holds?: ReadonlyMap<number, string>;
  /** The games that `write` stores. */
  readonly takes?: readonly number[];
  /** The keys of the players whom it enters. Each commit of `write` saves the guests among them first. */
  readonly people?: readonly string[];
  /**
   * Writes the tournament, in one commit or several. Its new matches then take over the moves of any stored duplicates,
   * which are superseded.
   */
  readonly write?: (commit: (work: (unit: UnitOfWork) => Promise<WrittenEvent>) => Promise<void>) => Promise<void>;
}

/** What the import has found out before an event is planned. Games are by their index in the source. */
export interface EventContext {
  idOf(person: string): string;
  formerIdsOf(person: string): readonly string[];
  /** What would become of the game by itself, and the stored match that it is or may be. */
  foundFor(game: number): { readonly status: ImportedMatch['status']; readonly stored: StoredGame | null };
  orderOf(game: number): PlayOrder;
}

/** A tournament that a file holds. */
export interface FileEvent {
  plan(context: EventContext): Promise<EventPlan>;
}

/** A file of any kind, read and not yet compared with the club. */
export interface ImportSource {
  readonly reading: ImportReading;
  readonly people: readonly FilePerson[];
  readonly games: readonly FileGame[];
  readonly events: readonly FileEvent[];
  readonly questions: readonly ImportQuestion[];
  readonly problems: readonly Problem[];
  /** Why nothing can be imported until the preview's settings are put right, as when a table's game is not given. */
  readonly unusable?: Refusal;
}

export interface SourceReader {
  recognises(upload: Upload): boolean;
  /** Throws a refusal for a file that cannot be used at all. It pauses often, so that live games are not held up. */
  read(upload: Upload, onProgress: (bytes: number) => void): Promise<ImportSource>;
}
