import { MerkleFrontier } from '@scorebook/ledger';
import { Damage } from '../fault';
import { BackupRows } from './backup-rows';
import { EventReader, type Entry } from './event-reader';
import type { Hashing, RunningHash } from './hashing';
import { fieldsOf, isFields, requireExactly, type Fields, type Line } from './lines';
import { requireSigned, type FileChecker, type Signed, type SignedLog } from './signed-log';

export class ArchiveChecker implements FileChecker {
  private readonly events: EventReader;
  private readonly tree: MerkleFrontier;
  private readonly checksum: RunningHash;
  private readonly rows = new BackupRows();
  private earlierRoot: string | null = null;
  private signed: Signed | null = null;
  private ended = false;

  constructor(
    first: Line,
    private readonly header: Fields,
    private readonly onEvent: (entry: Entry) => void,
    hashing: Hashing,
    private readonly earlierSize?: number,
  ) {
    this.events = new EventReader(true, hashing.ofText);
    this.tree = new MerkleFrontier(hashing.ofHex);
    this.checksum = hashing.running();
    this.checksum.update(`${first.text}\n`);
    this.noteRoot();
  }

  take(line: Line): void {
    if (this.ended) throw new Damage(line, 'after-end');
    const fields = fieldsOf(line);
    if (this.signed && 'end' in fields) return this.close(line, fields);
    this.checksum.update(`${line.text}\n`);
    if (this.signed) this.takeRow(line, fields);
    else if ('event' in fields) this.takeEvent(line, fields);
    else if ('withheld' in fields && !this.header.private) this.grow(this.events.readWithheld(line, fields).hash);
    else this.takeCheckpoint(line, fields);
  }

  end(): SignedLog | null {
    const { signed, ended, header, rows, events, earlierRoot } = this;
    if (!signed || !ended) return null;
    const kind = header.private ? 'backup' : 'export';
    return {
      ...signed,
      kind,
      subject: null,
      events: events.count,
      withheld: events.withheld.length,
      seeds: header.private ? rows.seeds : undefined,
      unverifiedLabels: rows.labels,
      prizeTexts: rows.prizeTexts,
      earlierRoot,
    };
  }

  private takeEvent(line: Line, fields: Fields): void {
    const entry = this.events.read(line, fields);
    this.grow(entry.hash);
    this.onEvent(entry);
  }

  private grow(hash: string): void {
    this.tree.append(hash);
    this.noteRoot();
  }

  private noteRoot(): void {
    if (this.tree.size === this.earlierSize) this.earlierRoot = this.tree.root();
  }

  private takeCheckpoint(line: Line, fields: Fields): void {
    requireExactly(line, fields, ['checkpoint', 'key']);
    this.signed = requireSigned(fields, line.line);
    const { size, root } = this.signed.head;
    if (size > this.tree.size) throw new Damage(line, 'event-missing', { due: this.tree.size + 1 });
    if (size !== this.tree.size || root !== this.tree.root()) throw new Damage(line, 'wrong-root');
    this.events.requireWithheldBy(this.signed.key);
    this.events.requireCount(this.header.events, line.line);
  }

  private takeRow(line: Line, { table, row }: Fields): void {
    if (!this.header.private || typeof table !== 'string' || !isFields(row)) throw new Damage(line, 'broken-line');
    this.rows.take(line.line, table, row);
  }

  private close(line: Line, fields: Fields): void {
    requireExactly(line, fields, ['end']);
    if (fields.end !== this.checksum.digest('hex')) throw new Damage(line, 'wrong-checksum');
    if (this.header.private && this.signed) this.rows.requireKey(this.signed.key, line.line);
    this.ended = true;
  }
}
