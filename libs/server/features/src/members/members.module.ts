import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module';
import { Categories } from './categories';
import { DescribeStoredGuests } from './describe-stored-guests';
import { DirectoryReader } from './directory-reader';
import { EraseGuestHandler, EraseMemberHandler } from './erase-member.command';
import { ExportRosterHandler } from './export-roster.query';
import { GuestRecords } from './guest-records';
import { ChangeGuestHandler, GetGuestHandler } from './guest.commands';
import { GuestsController } from './guests.controller';
import { ImportRosterHandler, PreviewRosterHandler, RosterPlanner } from './import-roster.command';
import { MemberRecords } from './member-records';
import { AddMemberHandler, ChangeMemberHandler } from './member.commands';
import { GetMemberHandler, ListMembersHandler } from './member.queries';
import { MembersController } from './members.controller';
import { MergeMembersHandler } from './merge-members.command';
import { ListProbableMembersHandler, TellApartHandler } from './probable-members';
import { RosterController } from './roster.controller';
import { SharedPastReader } from './shared-past';
import { ShortenStoredNames } from './shorten-stored-names';

@Module({
  imports: [IdentityModule],
  controllers: [MembersController, RosterController, GuestsController],
  providers: [
    Categories,
    DescribeStoredGuests,
    DirectoryReader,
    GuestRecords,
    MemberRecords,
    RosterPlanner,
    SharedPastReader,
    ShortenStoredNames,
    ChangeGuestHandler,
    GetGuestHandler,
    AddMemberHandler,
    ChangeMemberHandler,
    EraseGuestHandler,
    EraseMemberHandler,
    ExportRosterHandler,
    GetMemberHandler,
    ImportRosterHandler,
    PreviewRosterHandler,
    ListMembersHandler,
    ListProbableMembersHandler,
    MergeMembersHandler,
    TellApartHandler,
  ],
  exports: [Categories, DirectoryReader, GuestRecords, MemberRecords],
})
export class MembersModule {}
