import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ComputerStatus, PracticeOffer } from '@scorebook/contracts';
import { match, type Actor } from '@scorebook/domain';
import { GAMES } from '@scorebook/games';
import { Streams } from '@scorebook/server-kernel';
import { playRefusal } from '@scorebook/server-play';
import { PracticeRoom } from './practice-room';
import { sidesOf } from './sides';

export class GetPracticeOffer extends Query<PracticeOffer> {}

@QueryHandler(GetPracticeOffer)
export class GetPracticeOfferHandler implements IQueryHandler<GetPracticeOffer> {
  constructor(private readonly room: PracticeRoom) {}

  async execute(): Promise<PracticeOffer> {
    return {
      games: await Promise.all(GAMES.map(async ({ kind }) => ({ kind, missing: await this.room.missing(kind) }))),
    };
  }
}

export class GetComputerStatus extends Query<ComputerStatus> {
  constructor(
    readonly reader: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetComputerStatus)
export class GetComputerStatusHandler implements IQueryHandler<GetComputerStatus> {
  constructor(
    private readonly room: PracticeRoom,
    private readonly streams: Streams,
  ) {}

  async execute({ reader, id }: GetComputerStatus): Promise<ComputerStatus> {
    const state = await this.streams.stateOf(match, id);
    if (!state || sidesOf(state)?.member !== reader.id) throw playRefusal('match-not-found');
    const missing = await this.room.missing(state.game.kind);
    if (missing) return { status: 'no-engine', name: missing };
    return (await this.room.withheld(reader.id, state)) ?? { status: 'willing' };
  }
}
