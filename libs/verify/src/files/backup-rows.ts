import { SigningKey, type VerifierKey } from '@scorebook/ledger';
import { Damage } from '../fault';
import { parseFields, type Fields } from './lines';
import type { SeedRow } from './signed-log';

function valueIn(json: unknown): unknown {
  return parseFields(`{"value":${String(json)}}`)?.value;
}

/**
 * The id and the name in a backup's row, if the row names a person, a tournament or a season. People's names are the public ones.
 */
function labelIn(table: string, { id, name, key, value }: Fields): [unknown, unknown] {
  if (table === 'people') return [id, name];
  const isName = table === 'texts' && /^(tournament|season):/.test(String(key));
  return isName ? [key, valueIn(value)] : [null, null];
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === 'string');
}

/**
 * The table rows in a backup. They are not signed, but the signing key and the dice seeds can be checked against the
 * log.
 */
export class BackupRows {
  readonly labels = new Map<string, string>();
  readonly prizeTexts = new Map<string, unknown>();
  readonly seeds = new Map<string, SeedRow>();
  private readonly keys: { readonly line: number; readonly secret: string }[] = [];

  take(line: number, table: string, row: Fields): void {
    const [id, name] = labelIn(table, row);
    if (typeof id === 'string' && typeof name === 'string') this.labels.set(id, name);
    if (table === 'texts' && String(row.key).startsWith('prizes:'))
      this.prizeTexts.set(String(row.key), valueIn(row.value));
    if (table === 'signing_key') this.keys.push({ line, secret: String(row.secret) });
    if (table !== 'dice_seeds') return;
    const { match_id: match, seeds, epoch } = row;
    if (typeof match !== 'string' || !isTexts(seeds) || this.seeds.has(match))
      throw new Damage({ line }, 'broken-line');
    this.seeds.set(match, { line, seeds, renewed: typeof epoch === 'string' });
  }

  /**
   * The backup must hold the key that signed its log. With any other, the restored club's signatures would match no
   * receipt.
   */
  requireKey(signer: VerifierKey, lastLine: number): void {
    const other = this.keys.find(
      ({ secret }) => !/^[0-9a-f]{64}$/.test(secret) || new SigningKey(secret).verifier.text !== signer.text,
    );
    if (other || this.keys.length !== 1) throw new Damage({ line: other?.line ?? lastLine }, 'bad-signature');
  }
}
