import { Controller, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { CheckpointQuery, Receipt } from '@scorebook/contracts';
import { PathId, Route } from '@scorebook/server-kernel';
import { GetReceipt } from './receipt.query';
import { GetRecord } from './record.query';

@Controller()
export class ProofsController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET', 'checkpoint', {
    access: 'reader',
    summary: 'A signed checkpoint of the log, to keep as a receipt',
    returns: Receipt,
  })
  checkpoint(@Query({ schema: CheckpointQuery }) { stream }: CheckpointQuery): Promise<Receipt> {
    return this.queries.execute(new GetReceipt(stream));
  }

  @Route('GET', 'matches/:id/record', { access: 'reader', summary: "A match's verifiable record, as JSON Lines" })
  matchRecord(@PathId() id: string): Promise<StreamableFile> {
    return this.record(new GetRecord('match', id));
  }

  @Route('GET', 'tournaments/:id/record', {
    access: 'reader',
    summary: 'The verifiable record of a tournament and its matches',
  })
  tournamentRecord(@PathId() id: string): Promise<StreamableFile> {
    return this.record(new GetRecord('tournament', id));
  }

  private async record(query: GetRecord): Promise<StreamableFile> {
    return new StreamableFile(await this.queries.execute(query), {
      type: 'application/x-ndjson; charset=utf-8',
      disposition: `attachment; filename="${query.category}-${query.id.slice(0, 8)}.record.jsonl"`,
    });
  }
}
