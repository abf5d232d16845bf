import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EngineLines, EngineLinesQuery } from '@scorebook/contracts';
import { isMemberId, type Actor } from '@scorebook/domain';
import { messageOf } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { gradeOf, refuseAdvice, type Advice, type Effort } from '@scorebook/review';
import { accepted } from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { movesFrom, readPosition } from '@scorebook/study';
import { LRUCache } from 'lru-cache';
import { Adviser } from './adviser';
import { PositionGuard } from './position-guard';
import type { Question } from './question';
import { Turns } from './turns';

/** For one member, in the limiter's ten minutes. An answer that is remembered costs none. */
const MOST_SEARCHES = 200;
const REMEMBERED = { max: 2000, ttl: 3_600_000 };
const USUAL_EFFORT: Omit<Effort, 'lines'> = { milliseconds: 1000 };
const EFFORT_BESIDE_CLOCKS: Omit<Effort, 'lines'> = { milliseconds: 300 };

export class GetLines extends Query<EngineLines> {
  constructor(
    readonly reader: Actor,
    readonly request: EngineLinesQuery,
  ) {
    super();
  }
}

@QueryHandler(GetLines)
export class GetLinesHandler implements IQueryHandler<GetLines> {
  private readonly answers = new LRUCache<string, Advice>(REMEMBERED);
  private readonly turns = new Turns();

  constructor(
    private readonly adviser: Adviser,
    private readonly guard: PositionGuard,
    private readonly limiter: AttemptLimiter,
  ) {}

  async execute({ reader, request }: GetLines): Promise<EngineLines> {
    const position = accepted(readPosition(request.kind, request.variant, request.position));
    const hall = await this.guard.hall();
    const withheld = isMemberId(reader.id) && (await this.guard.check(hall, { member: reader.id, position }));
    if (withheld) return withheld;
    if (accepted(movesFrom(position)).length === 0) return { status: 'game-over' };
    const missing = await this.adviser.missing(position.kind);
    if (missing) return { status: 'no-engine', name: missing };

    const effort = { ...(hall.clocksTick ? EFFORT_BESIDE_CLOCKS : USUAL_EFFORT), lines: request.lines };
    const key = JSON.stringify([position, effort]);
    const advice =
      this.answers.get(key) ?? (await this.turns.take(reader.id, () => this.search(reader, { position, effort })));
    this.answers.set(key, advice);
    return {
      status: 'done',
      ...advice,
      lines: advice.lines.map((line) => ({ ...line, grade: gradeOf(line, advice) })),
    };
  }

  private async search({ id }: Actor, question: Question): Promise<Advice> {
    if (isMemberId(id))
      await this.limiter.ration(`engine lines ${id}`, MOST_SEARCHES).catch((error: unknown) => {
        if (!(error instanceof RefusalError)) throw error;
        throw new RefusalError(refuseAdvice('too-many-searches', { most: MOST_SEARCHES }).refusal);
      });
    return this.adviser.advise(question).catch((error: unknown) => {
      console.error(`The engine gave no lines for a position of ${question.position.kind}. ${messageOf(error)}`);
      throw new RefusalError(refuseAdvice('engine-failed').refusal);
    });
  }
}
