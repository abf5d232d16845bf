import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import type { Advice } from '@scorebook/review';
import { DraughtsThread } from '../engines/draughts-thread';
import type { Dialogue } from '../engines/engine';
import { withEngine } from '../engines/engine-process';
import { locate } from '../engines/locate';
import { ReviewSettings, type EngineSetting } from '../reviews/review-settings';
import { backgammonAdvice } from './backgammon-advice';
import { chessAdvice } from './chess-advice';
import { draughtsAdvice } from './draughts-advice';
import type { Question } from './question';

/** Generous, since the engine gives way to everything else on a busy machine. */
const PATIENCE_MS = 30_000;

const BY_PROGRAM = new Map<string, (dialogue: Dialogue, question: Question) => Promise<Advice>>([
  ['chess', chessAdvice],
  ['backgammon', backgammonAdvice],
]);

/** Puts one position to its game's engine, on this machine. Its callers see to fair play, and take turns. */
@Injectable()
export class Adviser implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly draughts: DraughtsThread,
    private readonly settings: ReviewSettings,
  ) {}

  /** The name of the program that a game needs and this machine lacks. */
  async missing(kind: string): Promise<string | null> {
    const setting = this.settingOf(kind);
    return setting && !(await locate(this.database, setting)) ? setting.engine.name : null;
  }

  async advise(question: Question): Promise<Advice> {
    const { kind } = question.position;
    const [setting, talk] = [this.settingOf(kind), BY_PROGRAM.get(kind)];
    if (!setting || !talk) return draughtsAdvice(this.draughts, question);
    const program = await locate(this.database, setting);
    if (!program) throw new Error(`${setting.engine.name} is not installed.`);
    const command = [program, ...setting.engine.arguments] as const;
    // A signal of its own, so that the long-lived one gathers no listeners.
    const signal = AbortSignal.any([this.stopping.signal]);
    const launch = { command, niceness: this.settings.niceness, patienceMs: PATIENCE_MS, signal };
    return withEngine(launch, (dialogue) => talk(dialogue, question));
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private settingOf(kind: string): EngineSetting | undefined {
    return this.settings.engines.find(({ engine }) => engine.kind === kind);
  }
}
