import { ForwardMigration } from '@scorebook/event-store';

export class CreateIdentityChoices extends ForwardMigration {
  readonly name = 'CreateIdentityChoices1799000000031';
  readonly statements = [
    // Erasable. An official has said that a file's `spelling` means the person, or that the `other` is someone else.
    `CREATE TABLE identity_choices (key text PRIMARY KEY, person text NOT NULL, spelling text, other text,
       import_id text, made_at text NOT NULL, CHECK ((spelling IS NULL) <> (other IS NULL)))`,
    `CREATE INDEX ON identity_choices (person)`,
    `CREATE INDEX ON identity_choices (other)`,

    // For finding a child's namesakes.
    `CREATE INDEX ON people (id) WHERE name <> full_name`,
    `CREATE INDEX ON people USING gin (regexp_split_to_array(regexp_replace(name_key, '([aou])e', '\\1', 'g'), '[ 0-9]+'))
       WITH (fastupdate = off)`,
  ];
}
