import { LOST_SEED } from '@scorebook/ledger';
import { tableWithSubjects, type Feature } from '@scorebook/server-kernel';
import { HeartbeatEntity } from './clocks/heartbeat.entity';
import { Timekeeper } from './clocks/timekeeper';
import { MatchesModule } from './matches.module';
import { DeadlineEntity } from './matches/deadline.entity';
import { DiceSeedsEntity } from './matches/dice-seeds.entity';
import { FileEventEntity } from './matches/file-event.entity';
import { MatchHistoryModule } from './matches/match-history.module';
import { MatchEntity } from './matches/match.entity';
import { matchesProjection } from './matches/matches.projection';
import { PresenceEntity } from './matches/presence.entity';
import { RenewDice } from './matches/renew-dice';
import { playMessages } from './messages';
import { CreateSaveDeadlines } from './migrations/create-save-deadlines';
import { MarkBackedUpSeeds } from './migrations/mark-backed-up-seeds';

/**
 * Whoever holds a backup may be playing and could predict the dice, so it leaves out each seed that is still in use.
 */
const SPENT_SEEDS = `SELECT match_id, epoch,
  CASE WHEN epoch IS NULL THEN seeds ELSE trim_array(seeds, 1) || '${LOST_SEED}'::text END AS seeds FROM dice_seeds`;

/** Matches, their dice and their clocks. */
export const playFeature: Feature = {
  name: 'play',
  modules: [MatchesModule, MatchHistoryModule],
  messages: playMessages,
  tables: [
    { entity: DiceSeedsEntity, personalData: 'none', backup: { query: SPENT_SEEDS } },
    { entity: DeadlineEntity, personalData: 'none', backup: true },
    { ...tableWithSubjects(FileEventEntity), backup: true },
    { entity: HeartbeatEntity, personalData: 'none' },
    { entity: PresenceEntity, personalData: 'none' },
    { entity: MatchEntity, personalData: 'none' },
  ],
  migrations: [MarkBackedUpSeeds, CreateSaveDeadlines],
  upgrades: [RenewDice],
  projections: [matchesProjection],
  jobs: [Timekeeper],
};
