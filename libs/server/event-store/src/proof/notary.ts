import {
  auditPath,
  contentsLines,
  eventLine,
  fingerprintOf,
  RECORD_FORMAT,
  signCheckpoint,
  spanName,
  type Receipt,
  type RecordHeader,
  type RecordProofs,
  type SigningKey,
} from '@scorebook/ledger';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { onOneLine } from '../archive/archive-format';
import type { Database } from '../database/database';
import type { EventRow } from '../log/events';
import { hashSpans, rootAt } from './merkle-tree';
import { loadSigningKey } from './signing-key';

const PROOFS_AT_A_TIME = 200;

export interface RecordRequest extends Pick<RecordHeader, 'subject' | 'unverifiedLabels'> {
  readonly streams: readonly string[];
  readonly size: number;
}

/** Signs what the log holds. The `merkleTree` projection must have reached any size that it is asked about. */
export class Notary {
  private loaded?: SigningKey;

  constructor(private readonly database: Database) {}

  async receipt(size: number): Promise<Receipt> {
    const [key, head] = [await this.key(), { size, root: await rootAt(this.database, size) }];
    return {
      scorebook: 'receipt',
      format: RECORD_FORMAT,
      size,
      fingerprint: fingerprintOf(head),
      checkpoint: signCheckpoint(key, head),
      key: key.verifier.text,
    };
  }

  async record({ subject, unverifiedLabels, streams, size }: RecordRequest): Promise<string> {
    const rows = await this.database.query<EventRow>(
      `SELECT position, body, hash FROM events WHERE stream = ANY($1) AND position <= $2 ORDER BY position`,
      [streams, size],
    );
    const [key, head] = [await this.key(), { size, root: await rootAt(this.database, size) }];
    const header: RecordHeader = {
      scorebook: 'record',
      format: RECORD_FORMAT,
      subject,
      events: rows.length,
      unverifiedLabels,
    };
    const proofs: RecordProofs = {
      proofs: await this.proofs(rows, size),
      checkpoint: signCheckpoint(key, head),
      contents: key.sign(
        contentsLines(
          subject,
          head,
          rows.map(({ hash }) => hash),
        ),
      ),
      key: key.verifier.text,
    };
    const events = rows.map(({ position, hash, body }) => eventLine(position, hash, body));
    return `${onOneLine(JSON.stringify(header))}\n${events.join('')}${JSON.stringify(proofs)}\n`;
  }

  private async proofs(rows: readonly EventRow[], size: number): Promise<Record<string, string>> {
    const proofs: Record<string, string> = {};
    for (let from = 0; from < rows.length; from += PROOFS_AT_A_TIME) {
      const spans = rows.slice(from, from + PROOFS_AT_A_TIME).flatMap(({ position }) => auditPath(position - 1, size));
      const wanted = new Map(spans.filter((span) => !(spanName(span) in proofs)).map((span) => [spanName(span), span]));
      Object.assign(proofs, Object.fromEntries(await hashSpans(this.database, [...wanted.values()])));
      await nextTurn();
    }
    return proofs;
  }

  private async key(): Promise<SigningKey> {
    return (this.loaded ??= await loadSigningKey(this.database));
  }
}
