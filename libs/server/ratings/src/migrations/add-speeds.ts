import { ForwardMigration } from '@scorebook/event-store';

/** The results projection's new version fills these. */
export class AddSpeeds extends ForwardMigration {
  readonly name = 'AddSpeeds1799000000231';
  readonly statements = [
    `ALTER TABLE results ADD COLUMN speed text, ADD COLUMN timed boolean NOT NULL DEFAULT false`,
    `CREATE TABLE speeds_apart (kind text PRIMARY KEY)`,
    `CREATE TABLE stated_speeds (tournament text PRIMARY KEY, speed text NOT NULL)`,
  ];
}
