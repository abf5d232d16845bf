import { personalTable, type Feature } from '@scorebook/server-kernel';
import { HallModule } from './hall.module';
import { JoinDesk } from './join-desk';
import { JoinRequestEntity } from './join-request.entity';
import { hallMessages } from './messages';
import { CreateHall } from './migrations/create-hall';

/** The sign-in desk, and what players do from their phones. */
export const hallFeature: Feature = {
  name: 'hall',
  modules: [HallModule],
  messages: hallMessages,
  tables: [
    // A visitor's name is cleared when the request is answered, and an unanswered request expires.
    { ...personalTable(JoinRequestEntity, 'memberId'), grantsAccess: true },
  ],
  migrations: [CreateHall],
  jobs: [JoinDesk],
};
