import { ForwardMigration } from '@scorebook/event-store';

export class CreateLineUps extends ForwardMigration {
  readonly name = 'CreateLineUps1799000000270';
  readonly statements = [
    `CREATE TABLE sealed_line_ups (commitment text PRIMARY KEY, tournament text NOT NULL, players text NOT NULL, salt text NOT NULL)`,
  ];
}
