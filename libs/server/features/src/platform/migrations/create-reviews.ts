import { ClubMigration } from './club-migration';

export class CreateReviews extends ClubMigration {
  readonly name = 'CreateReviews1798000000009';
  protected readonly statements = [];
}
