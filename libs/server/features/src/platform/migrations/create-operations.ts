import { ClubMigration } from './club-migration';

export class CreateOperations extends ClubMigration {
  readonly name = 'CreateOperations1798000000010';
  protected readonly statements = [];
}
