import { ClubMigration } from './club-migration';

export class CreateSheets extends ClubMigration {
  readonly name = 'CreateSheets1798000000005';
  protected readonly statements = [];
}
