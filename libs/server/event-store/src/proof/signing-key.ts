import { randomBytes } from 'node:crypto';
import { SigningKey } from '@scorebook/ledger';
import type { Sql } from '../database/database';

/** Made on first use. Of several processes that try at once, all get the one that was stored. */
export async function loadSigningKey(sql: Sql): Promise<SigningKey> {
  const [stored] = await sql.query<{ secret: string }>('SELECT secret FROM signing_key');
  if (stored) return new SigningKey(stored.secret);
  await sql.query('INSERT INTO signing_key (secret) VALUES ($1) ON CONFLICT DO NOTHING', [
    randomBytes(32).toString('hex'),
  ]);
  return loadSigningKey(sql);
}
