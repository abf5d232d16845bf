import { ClubMigration } from './club-migration';

export class CreateHall extends ClubMigration {
  readonly name = 'CreateHall1798000000004';
  protected readonly statements = [];
}
