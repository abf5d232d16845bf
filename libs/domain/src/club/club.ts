import type { Aggregate, DomainEvent } from '../aggregate';

export interface ClubState {
  readonly requireSignIn: boolean;
  /** Without one, the club keeps the time zone of the computer that serves it. */
  readonly timeZone?: string | null;
}

export type ClubEvent = DomainEvent<'club.settings-changed', ClubState>;

/** A log holds one club, so this stream has one id. */
export const CLUB_ID = 'settings';

export const DEFAULT_CLUB: ClubState = { requireSignIn: false };

export const club: Aggregate<ClubState, ClubEvent> = {
  category: 'club',
  evolve: (state, { data }) => ({ ...DEFAULT_CLUB, ...state, ...data }),
};

/** `folder` is the automatic backup, taken at an admin's request. */
export type BackupMethod = 'download' | 'export' | 'folder';

export type BackupEvent = DomainEvent<'club.backup-taken', { readonly by: BackupMethod }>;

export const BACKUPS_ID = 'backups';

/** Its state is the number of backups that someone has taken. */
export const backupTrail: Aggregate<number, BackupEvent> = {
  category: 'club',
  evolve: (taken) => (taken ?? 0) + 1,
};
