import { ClubMigration } from './club-migration';

export class CreateSeasons extends ClubMigration {
  readonly name = 'CreateSeasons1798000000007';
  protected readonly statements = [];
}
