import type { Sql } from '@scorebook/event-store';

/**
 * A fingerprint covers the players' names, so it is replaced by its nameless form. Without that, importing the same file
 * again would count its games twice and bring the name back.
 */
export async function eraseFingerprints(tx: Sql, people: readonly string[]): Promise<void> {
  await tx.query(
    `INSERT INTO import_fingerprints (fingerprint, match_id, subjects)
     SELECT nameless, match_id, '{}' FROM import_fingerprints WHERE subjects && $1 AND nameless IS NOT NULL ON CONFLICT DO NOTHING`,
    [people],
  );
  await tx.query(`DELETE FROM import_fingerprints WHERE subjects && $1`, [people]);
}
