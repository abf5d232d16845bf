import { personalTable, type Feature } from '@scorebook/server-kernel';
import { ClubModule } from './club/club.module';
import { AliasEntity } from './entities/alias.entity';
import { MemberEntity } from './entities/member.entity';
import { PasswordEntity } from './entities/password.entity';
import { PersonalLinkEntity } from './entities/personal-link.entity';
import { SessionEntity } from './entities/session.entity';
import { SetupLinkEntity } from './entities/setup-link.entity';
import { SignInAttemptEntity } from './entities/sign-in-attempt.entity';
import { AttemptLimiter } from './identity/attempt-limiter';
import { IdentityModule } from './identity/identity.module';
import { Sessions } from './identity/sessions';
import { MembersModule } from './members.module';
import { peopleMessages } from './messages';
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
  messages: peopleMessages,
  tables: [
    ...PERSON_TABLES,
    { ...personalTable(PasswordEntity, 'memberId'), grantsAccess: true, backup: true },
    { ...personalTable(PersonalLinkEntity, 'memberId'), grantsAccess: true, backup: true },
    // Not backed up, so that a restore cannot revive a revoked session.
    { ...personalTable(SessionEntity, 'memberId'), grantsAccess: true },
    { entity: SignInAttemptEntity, personalData: 'expires' },
    { entity: SetupLinkEntity, personalData: 'none' },
    { entity: MemberEntity, personalData: 'none' },
    { entity: AliasEntity, personalData: 'none' },
  ],
  migrations: [CreateRoster, CreateIdentityChoices],
  upgrades: [DescribeStoredGuests, ShortenStoredNames],
  projections: [membersProjection],
  jobs: [Sessions, AttemptLimiter],
};
