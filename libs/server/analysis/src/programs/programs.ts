import { Injectable } from '@nestjs/common';
import type { EngineProgram } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { refuseAdvice } from '@scorebook/review';
import type { Dialogue } from '../engines/engine';
import { withEngine } from '../engines/engine-process';
import * as gnubg from '../engines/gnubg-session';
import { givenPath, locate } from '../engines/locate';
import * as uci from '../engines/uci';
import { ReviewSettings, type EngineSetting } from '../reviews/review-settings';

const PATIENCE_MS = 15_000;

/** Each gives the program's version. */
const GREETINGS = new Map<string, (dialogue: Dialogue) => Promise<string>>([
  ['chess', async (dialogue) => (await uci.greet(dialogue, false)).version],
  ['backgammon', (dialogue) => gnubg.greet(dialogue, 0)],
]);

/** The engines that are programs of their own, as this machine has them. */
@Injectable()
export class Programs {
  constructor(
    private readonly database: Database,
    private readonly settings: ReviewSettings,
  ) {}

  all(): readonly EngineSetting[] {
    return this.settings.engines;
  }

  of(kind: string): EngineSetting {
    const setting = this.all().find(({ engine }) => engine.kind === kind);
    if (!setting) throw new RefusalError(refuseAdvice('no-such-program').refusal);
    return setting;
  }

  /** Null where the program does not answer as this engine does. */
  async versionAt({ engine }: EngineSetting, path: string): Promise<string | null> {
    const greet = GREETINGS.get(engine.kind);
    const command = [path, ...engine.arguments] as const;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return greet
      ? withEngine({ command, niceness: 0, patienceMs: PATIENCE_MS, signal }, greet).catch(() => null)
      : null;
  }

  async describe(setting: EngineSetting): Promise<EngineProgram> {
    const { kind, name, command, variable } = setting.engine;
    const path = await locate(this.database, setting);
    const version = path && (await this.versionAt(setting, path));
    return {
      ...{ kind, name, command, variable, path, version },
      status: path === null ? 'missing' : version === null ? 'broken' : 'found',
      givenPath: await givenPath(this.database, kind),
      fixed: setting.program !== command,
    };
  }
}
