import { ClubMigration } from './club-migration';

export class CreateRatings extends ClubMigration {
  readonly name = 'CreateRatings1798000000006';
  protected readonly statements = [];
}
