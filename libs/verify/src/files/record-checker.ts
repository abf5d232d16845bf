import { contentsLines } from '@scorebook/ledger';
import { Damage } from '../fault';
import { EventReader, type Entry, type Leaf } from './event-reader';
import { ProvenTree } from './inclusion';
import { fieldsOf, isFields, requireExactly, type Fields, type Line } from './lines';
import { requireSigned, type FileChecker, type SignedLog } from './signed-log';

const HEADER_FIELDS = 'events,format,scorebook,subject,unverifiedLabels';

export class RecordChecker implements FileChecker {
  private readonly events = new EventReader(false);
  /** Kept until the proofs, which come at the end of the file. */
  private readonly leaves: Leaf[] = [];
  private readonly subject: string;
  private readonly labels = new Map<string, string>();
  private log: SignedLog | null = null;

  constructor(
    private readonly header: Fields,
    private readonly onEvent: (entry: Entry) => void,
    private readonly earlierSize?: number,
  ) {
    const { subject, unverifiedLabels } = header;
    if (
      Object.keys(header).sort().join() !== HEADER_FIELDS ||
      typeof subject !== 'string' ||
      !isFields(unverifiedLabels)
    )
      throw new Damage({ line: 1 }, 'broken-line');
    this.subject = subject;
    for (const [id, name] of Object.entries(unverifiedLabels)) if (typeof name === 'string') this.labels.set(id, name);
  }

  take(line: Line): void {
    if (this.log) throw new Damage(line, 'after-end');
    const fields = fieldsOf(line);
    if ('withheld' in fields) return void this.leaves.push(this.events.readWithheld(line, fields));
    if (!('event' in fields)) return this.close(line, fields);
    const entry = this.events.read(line, fields);
    const { body: _body, ...leaf } = entry;
    this.leaves.push(leaf);
    this.onEvent(entry);
  }

  end(): SignedLog | null {
    return this.log;
  }

  private close(last: Line, fields: Fields): void {
    const { subject, leaves, earlierSize } = this;
    const { proofs, contents } = fields;
    requireExactly(last, fields, ['proofs', 'checkpoint', 'contents', 'key']);
    if (!isFields(proofs) || typeof contents !== 'string') throw new Damage(last, 'broken-line');
    const { key, head } = requireSigned(fields, last.line);
    const signedContents = key.open(contents);
    if (!signedContents) throw new Damage(last, 'bad-signature');
    this.events.requireWithheldBy(key);

    const tree = new ProvenTree(head, proofs);
    const outside = leaves.find(({ position, hash }) => !tree.includes(position, hash));
    if (outside) throw new Damage(outside, 'not-included');
    this.events.requireCount(this.header.events, last.line);
    const hashes = leaves.map(({ hash }) => hash);
    const hasSubject = leaves.some(({ stream }) => stream === subject);
    if (!hasSubject || signedContents.join('\n') !== contentsLines(subject, head, hashes).join('\n'))
      throw new Damage(last, 'wrong-contents');
    if (tree.hasStrayProof()) throw new Damage(last, 'broken-line');

    const earlierRoot = earlierSize === undefined ? null : tree.rootAt(earlierSize);
    this.log = {
      kind: 'record',
      subject,
      events: leaves.length,
      withheld: this.events.withheld.length,
      unverifiedLabels: this.labels,
      key,
      head,
      earlierRoot,
    };
  }
}
