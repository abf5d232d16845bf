import { ForwardMigration } from '@scorebook/event-store';

export class CreateReviews extends ForwardMigration {
  readonly name = 'CreateReviews1798000000009';
  readonly statements = [
    // The latest request for each match. It waits or runs until it has an analysis or a fault.
    `CREATE TABLE reviews (match_id text PRIMARY KEY, kind text NOT NULL, record text NOT NULL, requested_by text NOT NULL,
       requested_at timestamptz NOT NULL DEFAULT now(), attempts integer NOT NULL DEFAULT 0, lease text,
       leased_until timestamptz NOT NULL DEFAULT '-infinity', progress integer NOT NULL DEFAULT 0, analysis jsonb, fault text)`,
    `CREATE INDEX reviews_unfinished ON reviews (requested_at) WHERE analysis IS NULL AND fault IS NULL`,
    `CREATE TABLE review_workers (id text PRIMARY KEY, kinds text[] NOT NULL, expires_at timestamptz NOT NULL)`,
  ];
}
