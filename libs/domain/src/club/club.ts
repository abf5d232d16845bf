import type { Aggregate, DomainEvent } from '../aggregate';

export interface ClubState {
  readonly requireSignIn: boolean;
}

export type ClubEvent = DomainEvent<'club.settings-changed', ClubState>;

/** A log holds one club, so this stream has one id. */
export const CLUB_ID = 'settings';

export const DEFAULT_CLUB: ClubState = { requireSignIn: false };

export const club: Aggregate<ClubState, ClubEvent> = {
  category: 'club',
  evolve: (state, { data }) => ({ ...DEFAULT_CLUB, ...state, ...data }),
};
