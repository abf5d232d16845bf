import { begunState, idOf, type Aggregate, type DomainEvent } from '@scorebook/domain';

export interface ScheduledRound {
  readonly day: string;
  readonly time: string | null;
}

export interface Limits {
  readonly ratingFrom: number | null;
  readonly ratingUnder: number | null;
  readonly ageFrom: number | null;
  readonly ageUnder: number | null;
}

export interface SectionTerms {
  readonly tournament: string;
  readonly limits: Limits;
  readonly timeControl: string | null;
  readonly schedule: ScheduledRound[] | null;
}

/** All of an announcement that is neither a name nor free text. */
export interface CongressTerms {
  readonly federation: string | null;
  readonly firstDay: string;
  readonly lastDay: string;
  readonly schedule: ScheduledRound[];
  readonly phoneEntries: boolean;
  readonly checkIn: boolean;
  readonly sections: readonly SectionTerms[];
}

export interface CongressState extends CongressTerms {
  readonly id: string;
  readonly revision: number;
  readonly dissolved: boolean;
}

export type CongressEvent =
  | DomainEvent<'congress.announced' | 'congress.changed', CongressTerms>
  | DomainEvent<'congress.dissolved', Record<string, never>>;

/** Tournaments that share a hall, dates and officials. The screens call it an event. */
export const congress: Aggregate<CongressState, CongressEvent> = {
  category: 'congress',
  evolve: (state, event, stamp) =>
    event.type === 'congress.dissolved'
      ? { ...begunState(state, stamp), dissolved: true }
      : { ...event.data, id: idOf(stamp.stream), revision: stamp.version, dissolved: false },
};
