import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { Categories } from './categories';
import { EraseMemberHandler } from './erase-member.command';
import { ExportRosterHandler } from './export-roster.query';
import { ImportRosterHandler, PreviewRosterHandler } from './import-roster.command';
import { MemberRecords } from './member-records';
import { AddMemberHandler, ChangeMemberHandler } from './member.commands';
import { GetMemberHandler, ListMembersHandler } from './member.queries';
import { MembersController } from './members.controller';
import { MergeMembersHandler } from './merge-members.command';
import { RosterController } from './roster.controller';
import { SharedPastReader } from './shared-past';

@Module({
  imports: [IdentityModule],
  controllers: [MembersController, RosterController],
  providers: [
    Categories,
    MemberRecords,
    SharedPastReader,
    AddMemberHandler,
    ChangeMemberHandler,
    EraseMemberHandler,
    ExportRosterHandler,
    GetMemberHandler,
    ImportRosterHandler,
    PreviewRosterHandler,
    ListMembersHandler,
    MergeMembersHandler,
  ],
  exports: [Categories, MemberRecords],
})
export class MembersModule {}
