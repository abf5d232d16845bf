import {
  ChainChecker,
  eventLine,
  sealEvent,
  withheldNote,
  type EventBody,
  type SealedEvent,
  type VerifierKey,
} from '@scorebook/ledger';
import { Damage, type Place } from '../fault';
import type { Hashing } from './hashing';
import { isFields, requireExactly, type Fields, type Line } from './lines';

export interface Entry extends Required<Place> {
  readonly hash: string;
  readonly body: EventBody;
}

/** What the tree needs of an event, whether it is shown or withheld. */
export type Leaf = Omit<Entry, 'body'>;

function isPosition(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value > 0;
}

function seal(event: Fields, place: Place, sha256?: Hashing['ofText']): SealedEvent {
  try {
    return sealEvent(event as unknown as EventBody, sha256);
  } catch {
    throw new Damage(place, 'not-canonical');
  }
}

/** Checks the event lines of a file in turn: their form, hash, order and chain. */
export class EventReader {
  count = 0;
  readonly withheld: (Leaf & { readonly note: string })[] = [];
  private position = 0;
  private readonly chains = new ChainChecker();

  /** An archive has the `whole` log, where a record skips other streams' events. */
  constructor(
    private readonly whole: boolean,
    private readonly sha256?: Hashing['ofText'],
  ) {}

  read({ line, text }: Line, { position, hash, event }: Fields): Entry {
    const { stream, type } = isFields(event) ? event : ({} as Fields);
    if (!isPosition(position) || !isFields(event) || typeof stream !== 'string' || typeof type !== 'string')
      throw new Damage({ line }, 'broken-line');

    const place = { line, position, stream, type };
    const sealed = seal(event, place, this.sha256);
    if (sealed.hash !== hash) throw new Damage(place, 'wrong-hash');
    if (eventLine(position, hash, sealed.text) !== `${text}\n`) throw new Damage(place, 'not-canonical');
    this.moveTo(place);
    if (this.chains.check(sealed, hash) !== null) throw new Damage(place, 'broken-chain');
    return { line, position, stream, type, hash, body: sealed.body };
  }

  /** Reads an event that is given by its hash alone. Only drafts are withheld, so it must be a tournament's. */
  readWithheld(line: Line, fields: Fields): Leaf {
    requireExactly(line, fields, ['position', 'hash', 'stream', 'withheld']);
    const { position, hash, stream, withheld: note } = fields;
    const isHash = typeof hash === 'string' && /^[0-9a-f]{64}$/.test(hash);
    const ofTournament = typeof stream === 'string' && stream.startsWith('tournament:');
    if (!isPosition(position) || !isHash || !ofTournament || typeof note !== 'string')
      throw new Damage(line, 'broken-line');
    const leaf = { line: line.line, position, stream, type: 'tournament.round-drafted', hash };
    this.moveTo(leaf);
    this.chains.pass(stream, hash);
    this.withheld.push({ ...leaf, note });
    return leaf;
  }

  /**
   * Checks the signatures on the withheld events. It is a separate step, since a file gives its key after the events.
   */
  requireWithheldBy(key: VerifierKey): void {
    const forged = this.withheld.find((each) => key.open(each.note)?.join('\n') !== withheldNote(each).join('\n'));
    if (forged) throw new Damage(forged, 'bad-signature');
  }

  requireCount(announced: unknown, line: number): void {
    if (announced !== this.count)
      throw new Damage({ line }, 'wrong-count', { announced: Number(announced), found: this.count });
  }

  private moveTo(place: Required<Place>): void {
    if (place.position <= this.position) throw new Damage(place, 'out-of-order', { previous: this.position });
    if (this.whole && place.position > this.position + 1)
      throw new Damage(place, 'event-missing', { due: this.position + 1 });
    this.position = place.position;
    this.count++;
  }
}
