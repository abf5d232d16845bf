import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Engines } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { refuseAdvice } from '@scorebook/review';
import { accepted } from '@scorebook/server-kernel';
import { EnginePathEntity } from '../engines/engine-path.entity';
import { checkPath } from './check-path';
import { hostSystem } from './host-system';
import { Programs } from './programs';

export class GetEngines extends Query<Engines> {}

@QueryHandler(GetEngines)
export class GetEnginesHandler implements IQueryHandler<GetEngines> {
  constructor(private readonly programs: Programs) {}

  async execute(): Promise<Engines> {
    const programs = await Promise.all(this.programs.all().map((setting) => this.programs.describe(setting)));
    return { system: await hostSystem(), programs };
  }
}

export class SetEnginePath extends Command<void> {
  constructor(
    readonly kind: string,
    /** With null, the engine is looked for in the usual places again. */
    readonly path: string | null,
  ) {
    super();
  }
}

@CommandHandler(SetEnginePath)
export class SetEnginePathHandler implements ICommandHandler<SetEnginePath> {
  constructor(
    private readonly database: Database,
    private readonly programs: Programs,
  ) {}

  async execute({ kind, path: given }: SetEnginePath): Promise<void> {
    const setting = this.programs.of(kind);
    const { name, command, variable } = setting.engine;
    const paths = this.database.repository(EnginePathEntity);
    if (given === null) return void (await paths.delete({ kind }));
    if (setting.program !== command) throw new RefusalError(refuseAdvice('path-fixed', { variable }).refusal);
    const path = accepted(await checkPath(command, given));
    if ((await this.programs.versionAt(setting, path)) === null)
      throw new RefusalError(refuseAdvice('path-not-the-engine', { name }).refusal);
    await paths.upsert({ kind, path }, ['kind']);
  }
}
