import { ForwardMigration } from '@scorebook/event-store';

export abstract class ClubMigration extends ForwardMigration {
  /** Those of its tables that a club needs besides its log, and that a private archive therefore holds. */
  readonly archived: readonly string[] = [];
}
