import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { GrowthProof } from '@scorebook/contracts';
import { merkleTree, Notary } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';

export class GetGrowth extends Query<GrowthProof> {
  constructor(readonly from: number) {
    super();
  }
}

@QueryHandler(GetGrowth)
export class GetGrowthHandler implements IQueryHandler<GetGrowth> {
  constructor(
    private readonly notary: Notary,
    private readonly views: Views,
  ) {}

  async execute({ from }: GetGrowth): Promise<GrowthProof> {
    return this.notary.growth(from, await this.views.current(merkleTree.name));
  }
}
