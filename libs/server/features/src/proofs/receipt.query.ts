import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Receipt } from '@scorebook/contracts';
import { belongsTo, match } from '@scorebook/domain';
import { Database, merkleTree, Notary } from '@scorebook/event-store';
import { refusal } from '../platform/refusals';
import { Views } from '../platform/views';

export class GetReceipt extends Query<Receipt> {
  constructor(readonly stream?: string) {
    super();
  }
}

@QueryHandler(GetReceipt)
export class GetReceiptHandler implements IQueryHandler<GetReceipt> {
  constructor(
    private readonly database: Database,
    private readonly notary: Notary,
    private readonly views: Views,
  ) {}

  async execute({ stream }: GetReceipt): Promise<Receipt> {
    const size = await this.views.current(merkleTree.name);
    if (stream === undefined) return this.notary.receipt(size);
    const [last] = await this.database.query<{ position: number }>(
      `SELECT position FROM events WHERE stream = $1 AND position <= $2 ORDER BY version DESC LIMIT 1`,
      [stream, size],
    );
    if (!last) throw refusal(belongsTo(match, stream) ? 'match-not-found' : 'tournament-not-found');
    return this.notary.receipt(last.position);
  }
}
