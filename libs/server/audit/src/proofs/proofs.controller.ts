import { Controller, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { CheckpointQuery, GrowthProof, GrowthQuery, Receipt } from '@scorebook/contracts';
import { Route } from '@scorebook/server-kernel';
import { GetGrowth } from './growth.query';
import { GetReceipt } from './receipt.query';
import { GetRecord } from './record.query';

@Controller()
export class ProofsController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /checkpoint')
  checkpoint({ stream }: CheckpointQuery): Promise<Receipt> {
    return this.queries.execute(new GetReceipt(stream));
  }

  @Route('GET /checkpoint/growth')
  growth({ from }: GrowthQuery): Promise<GrowthProof> {
    return this.queries.execute(new GetGrowth(from));
  }

  @Route('GET /matches/{id}/record')
  matchRecord(id: string): Promise<StreamableFile> {
    return this.record(new GetRecord('match', id));
  }

  @Route('GET /tournaments/{id}/record')
  tournamentRecord(id: string): Promise<StreamableFile> {
    return this.record(new GetRecord('tournament', id));
  }

  private async record(query: GetRecord): Promise<StreamableFile> {
    return new StreamableFile(await this.queries.execute(query), {
      type: 'application/x-ndjson; charset=utf-8',
      disposition: `attachment; filename="${query.category}-${query.id.slice(0, 8)}.record.jsonl"`,
    });
  }
}
