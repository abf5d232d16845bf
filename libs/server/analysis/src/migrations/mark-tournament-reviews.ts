import { ForwardMigration } from '@scorebook/event-store';

export class MarkTournamentReviews extends ForwardMigration {
  readonly name = 'MarkTournamentReviews1799000000472';
  readonly statements = [`ALTER TABLE reviews ADD COLUMN tournament text`];
}
