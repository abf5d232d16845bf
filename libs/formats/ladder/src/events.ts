/** `unanswered` and `unplayed` mean that its time ran out. `cancelled` is by an arbiter, or by the ladder's end. */
export type ChallengeEnd = 'withdrawn' | 'refused' | 'unanswered' | 'unplayed' | 'cancelled';

interface OfChallenge {
  /** Counted from 1 within the ladder. */
  readonly challenge: number;
  /** The challenger. */
  readonly player: string;
  /** The defender. */
  readonly opponent: string;
}

interface Dated {
  /** On which it took effect. That is before the event's own day if the server was off. */
  readonly day: string;
}

interface DomainEvent<Type extends string, Data> {
  readonly type: Type;
  readonly data: Data;
}

export type LadderEvent =
  /** `deadline` is the last day on which it can be answered and played. */
  | DomainEvent<'tournament.challenge-made', OfChallenge & { readonly deadline: string }>
  /** `game` is its fixture. */
  | DomainEvent<'tournament.challenge-accepted', OfChallenge & { readonly game: string }>
  /** `game` is the fixture that holds the forfeit, where it counts as one. */
  | DomainEvent<
      'tournament.challenge-closed',
      OfChallenge & Dated & { readonly end: ChallengeEnd; readonly game: string | null; readonly note: string | null }
    >
  | DomainEvent<
      'tournament.rungs-dropped',
      Dated & { readonly player: string; readonly rungs: number; readonly cause: 'idleness' | 'refusal' }
    >
  /** Up to this day, nobody else is to drop for idleness. */
  | DomainEvent<'tournament.idleness-checked', Dated>
  | DomainEvent<'tournament.rung-set', { readonly player: string; readonly rung: number; readonly note: string | null }>
  /** Takes back a drop, or an arbiter's move. `undone` is the number of that step. */
  | DomainEvent<
      'tournament.rung-change-undone',
      { readonly player: string; readonly undone: number; readonly note: string | null }
    >;
