import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { MerkleFrontier } from '@scorebook/ledger';
import { Damage } from '../fault';
import { EventReader, type Entry } from './event-reader';
import { fieldsOf, isFields, parseFields, requireExactly, type Fields, type Line } from './lines';
import { requireSigned, type FileChecker, type Signed, type SignedLog } from './signed-log';

/** A backup has the names of people and tournaments among its rows. Those of people are the public ones. */
function labelIn(table: unknown, { id, name, key, value }: Fields): [unknown, unknown] {
  if (table === 'people') return [id, name];
  const namesTournament = table === 'texts' && String(key).startsWith('tournament:');
  return namesTournament ? [key, parseFields(`{"name":${String(value)}}`)?.name] : [null, null];
}

export class ArchiveChecker implements FileChecker {
  private readonly events = new EventReader(true);
  private readonly tree = new MerkleFrontier();
  private readonly checksum = sha256.create();
  private readonly labels = new Map<string, string>();
  private earlierRoot: string | null = null;
  private signed: Signed | null = null;
  private ended = false;

  constructor(
    first: Line,
    private readonly header: Fields,
    private readonly onEvent: (entry: Entry) => void,
    private readonly earlierSize?: number,
  ) {
    this.checksum.update(utf8ToBytes(`${first.text}\n`));
    this.noteRoot();
  }

  take(line: Line): void {
    if (this.ended) throw new Damage(line, 'after-end');
    const fields = fieldsOf(line);
    if (this.signed && 'end' in fields) return this.close(line, fields);
    this.checksum.update(utf8ToBytes(`${line.text}\n`));
    if (this.signed) this.takeRow(line, fields);
    else if ('event' in fields) this.takeEvent(line, fields);
    else this.takeCheckpoint(line, fields);
  }

  end(): SignedLog | null {
    const { signed, ended, header, labels, earlierRoot } = this;
    if (!signed || !ended) return null;
    const kind = header.private ? 'backup' : 'export';
    return { ...signed, kind, subject: null, events: this.events.count, unverifiedLabels: labels, earlierRoot };
  }

  private takeEvent(line: Line, fields: Fields): void {
    const entry = this.events.read(line, fields);
    this.tree.append(entry.hash);
    this.noteRoot();
    this.onEvent(entry);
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
    this.events.requireCount(this.header.events, line.line);
  }

  private takeRow(line: Line, { table, row }: Fields): void {
    if (!this.header.private || typeof table !== 'string' || !isFields(row)) throw new Damage(line, 'broken-line');
    const [id, name] = labelIn(table, row);
    if (typeof id === 'string' && typeof name === 'string') this.labels.set(id, name);
  }

  private close(line: Line, fields: Fields): void {
    requireExactly(line, fields, ['end']);
    if (fields.end !== bytesToHex(this.checksum.digest())) throw new Damage(line, 'wrong-checksum');
    this.ended = true;
  }
}
