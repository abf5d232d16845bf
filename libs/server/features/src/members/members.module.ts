import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { AddMemberHandler, ChangeMemberHandler, EraseMemberHandler } from './member.commands';
import { GetMemberHandler, ListMembersHandler } from './member.queries';
import { MembersController } from './members.controller';

@Module({
  imports: [IdentityModule],
  controllers: [MembersController],
  providers: [AddMemberHandler, ChangeMemberHandler, EraseMemberHandler, GetMemberHandler, ListMembersHandler],
})
export class MembersModule {}
