import { ForwardMigration } from '@scorebook/event-store';

export class CreateTextStamp extends ForwardMigration {
  readonly name = 'CreateTextStamp1799000000160';
  readonly statements = [
    `CREATE TABLE text_stamp (stamp text PRIMARY KEY)`,
    `INSERT INTO text_stamp VALUES (gen_random_uuid())`,
    `CREATE FUNCTION renew_text_stamp() RETURNS trigger LANGUAGE plpgsql AS
       'BEGIN UPDATE text_stamp SET stamp = gen_random_uuid(); RETURN NULL; END'`,
    // A new row needs no trigger, since it comes with the event that refers to it.
    ...['people', 'texts'].map(
      (table) => `CREATE TRIGGER renews_stamp AFTER UPDATE OR DELETE OR TRUNCATE ON ${table}
         FOR EACH STATEMENT EXECUTE FUNCTION renew_text_stamp()`,
    ),
  ];
}
