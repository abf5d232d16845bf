import type { Sql } from '@scorebook/event-store';
import { ArrayOverlap } from 'typeorm';
import { ImportFingerprintEntity } from './import-fingerprint.entity';

/**
 * A fingerprint covers the players' names, so it is replaced by its nameless form. Without that, importing the same file
 * again would count its games twice and bring the name back.
 */
export async function eraseFingerprints(tx: Sql, people: readonly string[]): Promise<void> {
  // Raw: it copies rows within the table.
  await tx.query(
    `INSERT INTO import_fingerprints (fingerprint, match_id, subjects)
     SELECT nameless, match_id, '{}' FROM import_fingerprints WHERE subjects && $1 AND nameless IS NOT NULL ON CONFLICT DO NOTHING`,
    [people],
  );
  await tx.repository(ImportFingerprintEntity).delete({ subjects: ArrayOverlap(people) });
}
