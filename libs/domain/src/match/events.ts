import type { LinkEvent } from '@scorebook/dice/links';
import type { BySeat, GameFact, GameSettings, Outcome, Seat } from '@scorebook/games-core';
import type { DomainEvent } from '../aggregate';
import type { ClockEvent, TimeControl } from '@scorebook/clocks';
import type { PlayOrder } from './play-date';

export type Origin = 'online' | 'transcribed' | 'imported' | 'result-only';

export type Score = BySeat<number>;

export interface FixtureLink {
  readonly tournament: string;
  readonly fixture: string;
  readonly section: string;
  readonly round: number;
  /** The tournament has no rounds, so `round` says nothing. */
  readonly continuous?: true;
}

/** What only some matches have. An event leaves out those that do not apply. */
export interface MatchTerms {
  /** Of a friendly: a move can be taken back if the opponent agrees. */
  readonly takebacks?: boolean;
  /** Of a challenge: `players` is in no order until the challenge is accepted. */
  readonly coloursByLot?: boolean;
  /** A player may give up half their time before their first move. */
  readonly berserk?: boolean;
  /** Its players are sent straight to the board, and afterwards back to their tournament for the next game. */
  readonly backToBack?: boolean;
  /** Its tournament is not rated. */
  readonly unrated?: boolean;
  /** In doubles: the second person of each side, who may act for it just as the first. */
  readonly partners?: BySeat<string | null>;
}

export interface MatchCreated extends MatchTerms {
  readonly kind: string;
  readonly rulesVersion: number;
  readonly settings: GameSettings;
  readonly players: BySeat<string>;
  readonly origin: Origin;
  readonly oneDevice: boolean;
  readonly challenger: Seat | null;
  readonly fixture: FixtureLink | null;
  /** The hash of the server's dice seed, where the server rolls. */
  readonly commitment: string | null;
  /** Absent in an untimed match. */
  readonly timeControl?: TimeControl;
  /** As in `match.clock-offset`. Absent when it is 0. */
  readonly clockOffsetMs?: number;
}

/** A file's record replaces whatever was played before it. The file decides who has which seat. */
export interface RecordAttached {
  readonly settings: GameSettings;
  readonly players: BySeat<string>;
  /** With null, a match that has a result keeps its date, and any other is dated on the day of this event. */
  readonly playedOn: string | null;
  readonly order?: PlayOrder;
  /** The key of the file's tags and findings, which are erasable. */
  readonly notes: string;
}

/**
 * The facts up to `match.sheet-closed`, one event each, were typed in from a score sheet. They replace any earlier ones and never
 * change the result. No roll among them has a draw number.
 */
export interface SheetTranscribed {
  /** Tells whoever reads the record that nothing here is proven. */
  readonly movesAndDice: 'reported';
  /** The key of the sheet as it was written, which is erasable. */
  readonly notes: string;
  /** The key of the reason for a correction. */
  readonly note: string | null;
  readonly ownMatch: boolean;
}

/** The sheet's next entry is illegal or unreadable. */
export interface EntryFlagged {
  readonly seat: Seat | null;
  /** The code of the refusal that online play would have given. */
  readonly code: string;
  /**
   * True if the entry's facts are recorded despite the fault. Otherwise the game goes on from a set-up position, or
   * ends.
   */
  readonly stands: boolean;
}

export interface ResultEntered {
  readonly winner: Seat | null;
  readonly score: Score | null;
  /** The key of the arbiter's reason, which is erasable. */
  readonly note: string | null;
  readonly ownMatch: boolean;
  /** Without a winner: who scores a loss by the arbiter's award. Such a match is not rated. */
  readonly losers?: readonly string[];
  /** Nothing was played. With no winner, both players forfeit. */
  readonly forfeit?: boolean;
  /** Given when the players had each other's colours; `winner` and `score` then go by this order. */
  readonly players?: BySeat<string>;
  /** Where it is known not to be the day of the entry. */
  readonly playedOn?: string;
  readonly order?: PlayOrder;
  /** Played, and yet not to be rated, as a tournament file may say. */
  readonly unrated?: boolean;
  /** The first result of a match that somebody recorded outside any tournament, and not from a file. */
  readonly byHand?: boolean;
}

/** A result outside any tournament, as somebody typed it in. */
export interface HandResult {
  readonly players: BySeat<string>;
  readonly length: number;
  readonly winner: Seat | null;
  readonly score: Score | null;
  readonly playedOn: string;
  readonly order?: PlayOrder;
}

/** `counts` is set if the result would have counted as a match of its own, had the club not had this game already. */
export type ResultClaimed = HandResult & {
  readonly counts: boolean;
  /**
   * The real length and score, for a match from a results table that named only its winner. The score goes by the
   * match's seats.
   */
  readonly completes?: { readonly settings: GameSettings; readonly score: Score | null };
};

/** A game's own fact, as `backgammon.rolled`: its type without the kind, and its other fields as data. */
export type FactEvent = DomainEvent<`${string}.${string}`, Readonly<Record<string, unknown>>>;

export type SharedMatchEvent =
  | DomainEvent<'match.created', MatchCreated>
  | DomainEvent<'match.player-ready', { readonly seat: Seat; readonly seed: string | null; readonly chain?: string }>
  /** `players` is what `drawLot` makes of `lot` and the players as they were listed. */
  | DomainEvent<'match.colours-drawn', { readonly lot: string; readonly players: BySeat<string> }>
  | DomainEvent<'match.takeback-offered' | 'match.takeback-declined', { readonly seat: Seat }>
  /** So many of the game's facts, counted from the newest that stands, are no longer part of the match. */
  | DomainEvent<'match.takeback-accepted', { readonly seat: Seat; readonly facts: number }>
  | DomainEvent<'match.record-attached', RecordAttached>
  | DomainEvent<'match.game-imported', { readonly facts: readonly GameFact[]; readonly legal: boolean }>
  | DomainEvent<'match.notes-added', { readonly notes: string }>
  | DomainEvent<'match.dated', { readonly playedOn: string; readonly order?: PlayOrder; readonly note?: string }>
  /** The rest of this commit comes from an import, and `match.import-undone` takes it back. */
  | DomainEvent<'match.import-applied', { readonly import: string }>
  | DomainEvent<'match.import-undone', Record<string, never>>
  | DomainEvent<'match.sheet-transcribed', SheetTranscribed>
  | DomainEvent<'match.entry-flagged', EntryFlagged>
  | DomainEvent<'match.sheet-closed', Record<string, never>>
  | DomainEvent<'match.sheet-withdrawn', { readonly note: string | null }>
  | DomainEvent<'match.finished', Outcome & { readonly score: Score | null }>
  | DomainEvent<'match.result-entered', ResultEntered>
  /** By the player in `seat`. It counts only once `match.report-confirmed` has brought a `match.result-entered`. */
  | DomainEvent<'match.result-reported', HandResult & { readonly seat: Seat }>
  | DomainEvent<'match.report-disputed' | 'match.report-confirmed', Record<string, never>>
  /** The cause `known` means that the report was confirmed, but the club already had the game, as `match`. */
  | DomainEvent<'match.report-closed', { readonly cause: 'withdrawn' | 'rejected' | 'known'; readonly match?: string }>
  /** A result that was typed in turned out to be this game. */
  | DomainEvent<'match.result-claimed', ResultClaimed>
  | DomainEvent<'match.result-upheld', { readonly note: string }>
  | DomainEvent<
      'match.voided',
      { readonly cause: 'correction' | 'superseded' | 'ruling' | 'undo'; readonly note?: string }
    >
  | DomainEvent<'match.ruling-undone', { readonly note?: string }>
  /** Its tournament was marked as unrated, or as rated again. */
  | DomainEvent<'match.rating-set', { readonly unrated: boolean }>
  | DomainEvent<'match.rematch-offered', { readonly match: string }>
  | ClockEvent
  | LinkEvent
  /** The computer's clock was changed. From here on, the match's clock runs on each event's time plus this offset. */
  | DomainEvent<'match.clock-offset', { readonly offsetMs: number }>
  | DomainEvent<'match.dice-recommitted', { readonly commitment: string }>
  | DomainEvent<'match.dice-revealed', { readonly seeds: readonly string[] }>;

export type MatchEvent = SharedMatchEvent | FactEvent;

export function isSharedEvent(event: MatchEvent): event is SharedMatchEvent {
  return event.type.startsWith('match.');
}

export function factEvent(kind: string, { type, ...data }: GameFact): FactEvent {
  return { type: `${kind}.${type}`, data };
}

export function factOf({ type, data }: FactEvent): GameFact {
  return Object.assign({}, data, { type: type.slice(type.indexOf('.') + 1) });
}
