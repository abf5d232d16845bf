import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Receipt } from '@scorebook/contracts';
import { merkleTree, Notary } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { PublicExtent } from './public-extent';

export class GetReceipt extends Query<Receipt> {
  constructor(readonly stream?: string) {
    super();
  }
}

@QueryHandler(GetReceipt)
export class GetReceiptHandler implements IQueryHandler<GetReceipt> {
  constructor(
    private readonly extent: PublicExtent,
    private readonly notary: Notary,
    private readonly views: Views,
  ) {}

  async execute({ stream }: GetReceipt): Promise<Receipt> {
    if (stream === undefined) return this.notary.receipt(await this.views.current(merkleTree.name));
    return this.notary.receipt((await this.extent.of(stream)).last.position);
  }
}
