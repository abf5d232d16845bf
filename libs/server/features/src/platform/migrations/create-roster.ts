import { ClubMigration } from './club-migration';

export class CreateRoster extends ClubMigration {
  readonly name = 'CreateRoster1798000000003';
  protected readonly statements = [];
}
