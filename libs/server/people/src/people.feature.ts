import { personalTable, type Feature } from '@scorebook/server-kernel';
import { ClubModule } from './club/club.module';
import { AttemptLimiter } from './identity/attempt-limiter';
import { IdentityModule } from './identity/identity.module';
import { Sessions } from './identity/sessions';
import { MembersModule } from './members.module';
import { CreateIdentityChoices } from './migrations/create-identity-choices';
import { CreateRoster } from './migrations/create-roster';
import { NamesModule } from './names/names.module';
import { membersProjection } from './roster/members.projection';
import { PERSON_TABLES } from './roster/person-tables';
import { DescribeStoredGuests } from './upgrades/describe-stored-guests';
import { ShortenStoredNames } from './upgrades/shorten-stored-names';

/** Members and guests, their names, and how they sign in. */
export const peopleFeature: Feature = {
  name: 'people',
  modules: [NamesModule, ClubModule, IdentityModule, MembersModule],
  tables: [
    ...PERSON_TABLES,
    { ...personalTable('passwords', 'member_id'), grantsAccess: true, backup: true },
    { ...personalTable('personal_links', 'member_id'), grantsAccess: true, backup: true },
    // Not backed up, so that a restore cannot revive a revoked session.
    { ...personalTable('sessions', 'member_id'), grantsAccess: true },
    { name: 'sign_in_attempts', personalData: 'expires' },
    { name: 'setup_links', personalData: 'none' },
    { name: 'members', personalData: 'none' },
    { name: 'aliases', personalData: 'none' },
  ],
  migrations: [CreateRoster, CreateIdentityChoices],
  upgrades: [DescribeStoredGuests, ShortenStoredNames],
  projections: [membersProjection],
  jobs: [Sessions, AttemptLimiter],
};
