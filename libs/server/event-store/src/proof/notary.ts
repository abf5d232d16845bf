import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  auditPath,
  contentsLines,
  fingerprintOf,
  RECORD_FORMAT,
  signCheckpoint,
  signRestore,
  spanName,
  spansOfGrowth,
  type GrowthProof,
  type Receipt,
  type RecordHeader,
  type RecordProofs,
  type Restore,
  type SigningKey,
} from '@scorebook/ledger';
import type { Database } from '../database/database';
import type { EventRow } from '../log/events';
import { onOneLine, publicLine } from './lines';
import { hashSpans, rootAt } from './merkle-tree';
import { loadSigningKey } from './signing-key';

const STREAMS_AT_A_TIME = 10;
const PROOFS_AT_A_TIME = 50;
const LINES_AT_A_TIME = 1000;

export interface RecordRequest extends Pick<RecordHeader, 'subject' | 'unverifiedLabels'> {
  readonly streams: readonly string[];
  readonly size: number;
  /** The positions of events to give by their hash alone. */
  readonly withheld: ReadonlySet<number>;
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

  /** For a witness that last saw the log at `earlierSize`. */
  async growth(earlierSize: number, size: number, declared: readonly Omit<Restore, 'root'>[]): Promise<GrowthProof> {
    const [key, cuts] = [await this.key(), [earlierSize, ...declared.map((restore) => restore.size)]];
    const restores: string[] = [];
    for (const restore of declared)
      restores.push(signRestore(key, { ...restore, root: await rootAt(this.database, restore.size) }));
    const hashes = await hashSpans(this.database, spansOfGrowth(size, cuts));
    return { receipt: await this.receipt(size), hashes: Object.fromEntries(hashes), restores };
  }

  /** A signed record of the streams, made in small steps so that requests can run in between. */
  async record({ subject, unverifiedLabels, streams, size, withheld }: RecordRequest): Promise<Buffer> {
    const rows = await this.rowsOf(streams, size);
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
    const parts = [Buffer.from(`${onOneLine(JSON.stringify(header))}\n`)];
    for await (const piece of this.inPieces(rows, LINES_AT_A_TIME))
      parts.push(Buffer.from(piece.map((row) => publicLine(row, withheld, key)).join('')));
    return Buffer.concat([...parts, Buffer.from(`${JSON.stringify(proofs)}\n`)]);
  }

  private async *inPieces<Item>(items: readonly Item[], size: number): AsyncGenerator<readonly Item[]> {
    for (let from = 0; from < items.length; from += size) {
      await nextTurn();
      yield items.slice(from, from + size);
    }
  }

  private async rowsOf(streams: readonly string[], size: number): Promise<EventRow[]> {
    const found: EventRow[][] = [];
    for await (const piece of this.inPieces([...new Set(streams)], STREAMS_AT_A_TIME)) {
      const statement = `SELECT position, body, hash FROM events WHERE stream = ANY($1)`;
      found.push(await this.database.query<EventRow>(statement, [piece]));
    }
    return found
      .flat()
      .filter(({ position }) => position <= size)
      .sort((first, second) => first.position - second.position);
  }

  private async proofs(rows: readonly EventRow[], size: number): Promise<Record<string, string>> {
    const proofs: Record<string, string> = {};
    for await (const piece of this.inPieces(rows, PROOFS_AT_A_TIME)) {
      const spans = piece.flatMap(({ position }) => auditPath(position - 1, size));
      const wanted = new Map(spans.filter((span) => !(spanName(span) in proofs)).map((span) => [spanName(span), span]));
      Object.assign(proofs, Object.fromEntries(await hashSpans(this.database, [...wanted.values()])));
    }
    return proofs;
  }

  private async key(): Promise<SigningKey> {
    return (this.loaded ??= await loadSigningKey(this.database));
  }
}
