import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { EnginePath, Engines } from '@scorebook/contracts';
import { Route } from '@scorebook/server-kernel';
import { GetEngines, SetEnginePath } from './program.handlers';

@Controller()
export class ProgramsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /engines')
  engines(): Promise<Engines> {
    return this.queries.execute(new GetEngines());
  }

  @Route('PUT /engines/{kind}')
  setPath(kind: string, { path }: EnginePath): Promise<void> {
    return this.commands.execute(new SetEnginePath(kind, path));
  }
}
