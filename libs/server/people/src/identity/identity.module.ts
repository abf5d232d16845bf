import { Module } from '@nestjs/common';
import { Roster } from '../roster/roster';
import { EndSessionsHandler, IssueLinkHandler, RevokeAccessHandler, SetPasswordHandler } from './access.commands';
import { AttemptLimiter } from './attempt-limiter';
import { Credentials } from './credentials';
import { Gatekeeper } from './gatekeeper';
import { IdentityController } from './identity.controller';
import { GetSessionHandler } from './session.query';
import { PasswordHasher } from './password-hasher';
import { Sessions } from './sessions';
import { SetUpClubHandler } from './set-up-club.command';

@Module({
  controllers: [IdentityController],
  providers: [
    AttemptLimiter,
    Credentials,
    PasswordHasher,
    Gatekeeper,
    Roster,
    Sessions,
    GetSessionHandler,
    IssueLinkHandler,
    RevokeAccessHandler,
    EndSessionsHandler,
    SetPasswordHandler,
    SetUpClubHandler,
  ],
  exports: [AttemptLimiter, Credentials, Gatekeeper, Roster, Sessions],
})
export class IdentityModule {}
