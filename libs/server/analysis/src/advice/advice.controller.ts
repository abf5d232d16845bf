import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { EngineLines, EngineLinesQuery } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetLines } from './get-lines.query';

@Controller()
export class AdviceController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /engine-lines')
  lines(query: EngineLinesQuery, @Context() { actor }: CommandContext): Promise<EngineLines> {
    return this.queries.execute(new GetLines(actor, query));
  }
}
