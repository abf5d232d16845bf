import { ForwardMigration } from '@scorebook/event-store';

export class CreateResultReports extends ForwardMigration {
  readonly name = 'CreateResultReports1799000000027';
  readonly statements = [
    // A projection.
    `CREATE TABLE result_reports (
       id text PRIMARY KEY, position bigint NOT NULL, first_player text NOT NULL, second_player text NOT NULL)`,
  ];
}
