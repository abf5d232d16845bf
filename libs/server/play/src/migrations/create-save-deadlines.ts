import { ForwardMigration } from '@scorebook/event-store';

export class CreateSaveDeadlines extends ForwardMigration {
  readonly name = 'CreateSaveDeadlines1799000000170';
  readonly statements = [
    // It runs with every timed move. Its plans are kept, and one that was made while the table was small must not scan it.
    `CREATE FUNCTION save_deadlines(changes json) RETURNS void LANGUAGE plpgsql
     SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan AS $$
     BEGIN
       WITH due AS (SELECT * FROM json_to_recordset(changes) due (match_id text, due_at bigint)),
         stopped AS (DELETE FROM deadlines WHERE match_id = ANY(ARRAY(SELECT match_id FROM due WHERE due_at IS NULL)))
       INSERT INTO deadlines (match_id, due_at) SELECT * FROM due WHERE due_at IS NOT NULL
       ON CONFLICT (match_id) DO UPDATE SET due_at = excluded.due_at;
     END $$`,
  ];
}
