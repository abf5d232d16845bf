import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { Categories } from './categories';
import { DirectoryReader } from './directory-reader';
import { EraseMemberHandler } from './erase-member.command';
import { ExportRosterHandler } from './export-roster.query';
import { GuestRecords } from './guest-records';
import { ChangeGuestHandler, GetGuestHandler } from './guest.commands';
import { GuestsController } from './guests.controller';
import { ImportRosterHandler, PreviewRosterHandler } from './import-roster.command';
import { MemberRecords } from './member-records';
import { AddMemberHandler, ChangeMemberHandler } from './member.commands';
import { GetMemberHandler, ListMembersHandler } from './member.queries';
import { MembersController } from './members.controller';
import { MergeMembersHandler } from './merge-members.command';
import { RosterController } from './roster.controller';
import { SharedPastReader } from './shared-past';
import { ShortenStoredNames } from './shorten-stored-names';

@Module({
  imports: [IdentityModule],
  controllers: [MembersController, RosterController, GuestsController],
  providers: [
    Categories,
    DirectoryReader,
    GuestRecords,
    MemberRecords,
    SharedPastReader,
    ShortenStoredNames,
    ChangeGuestHandler,
    GetGuestHandler,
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
  exports: [Categories, DirectoryReader, GuestRecords, MemberRecords],
})
export class MembersModule {}
