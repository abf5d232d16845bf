import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Session } from '@scorebook/contracts';
import { club, CLUB_ID, DEFAULT_CLUB } from '@scorebook/domain';
import { ClubConfig, Streams, Texts, type SignIn } from '@scorebook/server-kernel';
import { CLUB_NAME } from '../club/change-settings.command';
import { Roster } from '../roster/roster';
import { csrfTokenOf } from './sessions';

export class GetSession extends Query<Session> {
  constructor(
    readonly memberId: string | null,
    readonly signIn: SignIn | null,
    readonly atLaptop: boolean,
  ) {
    super();
  }
}

@QueryHandler(GetSession)
export class GetSessionHandler implements IQueryHandler<GetSession> {
  constructor(
    private readonly config: ClubConfig,
    private readonly roster: Roster,
    private readonly streams: Streams,
    private readonly texts: Texts,
  ) {}

  async execute({ memberId, signIn, atLaptop }: GetSession): Promise<Session> {
    const viewer = memberId && signIn ? await this.roster.find(memberId, { id: memberId, role: 'player' }) : null;
    const { requireSignIn, timeZone = null } = (await this.streams.stateOf(club, CLUB_ID)) ?? DEFAULT_CLUB;
    return {
      viewer,
      csrfToken: signIn && csrfTokenOf(signIn),
      signedInBy: signIn?.method,
      club: {
        name: await this.texts.get<string>(CLUB_NAME),
        requireSignIn,
        needsAdmin: viewer?.role !== 'admin' && (await this.roster.admins()).length === 0,
        demo: this.config.demo ?? false,
        timeZone,
      },
      atLaptop,
    };
  }
}
