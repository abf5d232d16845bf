import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { ExploredPosition, PositionQuery } from '@scorebook/contracts';
import { Route } from '@scorebook/server-kernel';
import { ExplorePosition } from './explore-position.query';

@Controller()
export class ExplorerController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /positions')
  explore(request: PositionQuery): Promise<ExploredPosition> {
    return this.queries.execute(new ExplorePosition(request));
  }
}
