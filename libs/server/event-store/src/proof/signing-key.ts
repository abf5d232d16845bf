import { randomBytes } from 'node:crypto';
import { SigningKey } from '@scorebook/ledger';
import type { Sql } from '../database/database';
import { SigningKeyEntity } from './signing-key.entity';

/** Made on first use. Of several processes that try at once, all get the one that was stored. */
export async function loadSigningKey(sql: Sql): Promise<SigningKey> {
  const keys = sql.repository(SigningKeyEntity);
  const [stored] = await keys.find();
  if (stored) return new SigningKey(stored.secret);
  await keys.insertMany([{ onlyRow: true, secret: randomBytes(32).toString('hex') }], 'skip');
  return loadSigningKey(sql);
}
