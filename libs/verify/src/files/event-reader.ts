import { ChainChecker, eventLine, sealEvent, type EventBody, type SealedEvent } from '@scorebook/ledger';
import { Damage, type Place } from '../fault';
import { isFields, type Fields, type Line } from './lines';

export interface Entry extends Required<Place> {
  readonly hash: string;
  readonly body: EventBody;
}

function seal(event: Fields, place: Place): SealedEvent {
  try {
    return sealEvent(event as unknown as EventBody);
  } catch {
    throw new Damage(place, 'not-canonical');
  }
}

/** Checks the event lines of a file in turn: their form, hash, order and chain. */
export class EventReader {
  count = 0;
  private position = 0;
  private readonly chains = new ChainChecker();

  /** An archive has the `whole` log, where a record skips other streams' events. */
  constructor(private readonly whole: boolean) {}

  read({ line, text }: Line, { position, hash, event }: Fields): Entry {
    const { stream, type } = isFields(event) ? event : ({} as Fields);
    const isPosition = typeof position === 'number' && Number.isSafeInteger(position) && position > 0;
    if (!isPosition || !isFields(event) || typeof stream !== 'string' || typeof type !== 'string')
      throw new Damage({ line }, 'broken-line');

    const place = { line, position, stream, type };
    const sealed = seal(event, place);
    if (sealed.hash !== hash) throw new Damage(place, 'wrong-hash');
    if (eventLine(position, hash, sealed.text) !== `${text}\n`) throw new Damage(place, 'not-canonical');
    if (position <= this.position) throw new Damage(place, 'out-of-order', { previous: this.position });
    if (this.whole && position > this.position + 1)
      throw new Damage(place, 'event-missing', { due: this.position + 1 });
    if (this.chains.check(sealed, hash) !== null) throw new Damage(place, 'broken-chain');
    this.position = position;
    this.count++;
    return { line, position, stream, type, hash, body: sealed.body };
  }

  requireCount(announced: unknown, line: number): void {
    if (announced !== this.count)
      throw new Damage({ line }, 'wrong-count', { announced: Number(announced), found: this.count });
  }
}
