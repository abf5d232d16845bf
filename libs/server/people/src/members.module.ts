import { Module } from '@nestjs/common';
import { IdentityModule } from './identity/identity.module';
import { Categories } from './roster/categories';
import { DescribeStoredGuests } from './upgrades/describe-stored-guests';
import { DirectoryReader } from './directory/directory-reader';
import { EraseGuestHandler, EraseMemberHandler } from './erasure/erase-member.command';
import { ExportRosterHandler } from './roster-file/export-roster.query';
import { GuestRecords } from './guests/guest-records';
import { ChangeGuestHandler, GetGuestHandler } from './guests/guest.commands';
import { GuestsController } from './guests/guests.controller';
import { ImportRosterHandler, PreviewRosterHandler, RosterPlanner } from './roster-file/import-roster.command';
import { MemberRecords } from './roster/member-records';
import { AddMemberHandler, ChangeMemberHandler } from './members/member.commands';
import { GetMemberHandler, ListMembersHandler, ListNamesakesHandler } from './members/member.queries';
import { MembersController } from './members/members.controller';
import { MergeMembersHandler } from './merges/merge-members.command';
import { ListProbableMembersHandler, TellApartHandler } from './guests/probable-members';
import { RosterController } from './roster-file/roster.controller';
import { SharedPastReader } from './merges/shared-past';
import { ShortenStoredNames } from './upgrades/shorten-stored-names';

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
    ListNamesakesHandler,
    ListProbableMembersHandler,
    MergeMembersHandler,
    TellApartHandler,
  ],
  exports: [Categories, DirectoryReader, GuestRecords, MemberRecords],
})
export class MembersModule {}
