import { LOST_SEED } from '@scorebook/ledger';
import { tableWithSubjects, type Feature } from '@scorebook/server-kernel';
import { Timekeeper } from './clocks/timekeeper';
import { MatchesModule } from './matches.module';
import { FileEventEntity } from './matches/file-event.entity';
import { MatchHistoryModule } from './matches/match-history.module';
import { matchesProjection } from './matches/matches.projection';
import { RenewDice } from './matches/renew-dice';
import { playMessages } from './messages';
import { MarkBackedUpSeeds } from './migrations/mark-backed-up-seeds';

/** Whoever holds a backup may be playing, so it leaves out each seed that still has rolls to give. */
const SPENT_SEEDS = `SELECT match_id, epoch,
  CASE WHEN epoch IS NULL THEN seeds ELSE trim_array(seeds, 1) || '${LOST_SEED}'::text END AS seeds FROM dice_seeds`;

/** Matches, their dice and their clocks. */
export const playFeature: Feature = {
  name: 'play',
  modules: [MatchesModule, MatchHistoryModule],
  messages: playMessages,
  tables: [
    { name: 'dice_seeds', personalData: 'none', backup: { query: SPENT_SEEDS } },
    { name: 'deadlines', personalData: 'none', backup: true },
    { ...tableWithSubjects(FileEventEntity), backup: true },
    { name: 'heartbeat', personalData: 'none' },
    { name: 'presence', personalData: 'none' },
    { name: 'matches', personalData: 'none' },
  ],
  migrations: [MarkBackedUpSeeds],
  upgrades: [RenewDice],
  projections: [matchesProjection],
  jobs: [Timekeeper],
};
