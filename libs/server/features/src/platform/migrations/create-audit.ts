import { ClubMigration } from './club-migration';

export class CreateAudit extends ClubMigration {
  readonly name = 'CreateAudit1798000000008';
  protected readonly statements = [];
}
