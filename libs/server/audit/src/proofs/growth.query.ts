import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { GrowthProof } from '@scorebook/contracts';
import { Database, merkleTree, Notary } from '@scorebook/event-store';
import { Views } from '@scorebook/server-kernel';
import { RestoreEntity } from './restores';

export class GetGrowth extends Query<GrowthProof> {
  constructor(readonly from: number) {
    super();
  }
}

@QueryHandler(GetGrowth)
export class GetGrowthHandler implements IQueryHandler<GetGrowth> {
  constructor(
    private readonly database: Database,
    private readonly notary: Notary,
    private readonly views: Views,
  ) {}

  async execute({ from }: GetGrowth): Promise<GrowthProof> {
    const size = await this.views.current(merkleTree.name);
    const declared = await this.database.repository(RestoreEntity).find({ order: { restoredAt: 'ASC' } });
    return this.notary.growth(
      from,
      size,
      declared.filter((restore) => restore.size <= size),
    );
  }
}
