import type { Feature } from '@scorebook/server-kernel';
import { tournamentsMessages } from './messages';
import { AddDueTime } from './migrations/add-due-time';
import { ListPlayers } from './migrations/list-players';
import { PrizesModule } from './prizes.module';
import { TournamentTimers } from './timers/tournament-timers';
import { TournamentsModule } from './tournaments.module';
import { TournamentHistoryModule } from './views/tournament-history.module';
import { TournamentEntity } from './views/tournament.entity';
import { tournamentsProjection } from './views/tournaments.projection';
import { advanceWinners } from './writer/advance-winners.process';

/** Set-up, rounds, results, standings and prizes. */
export const tournamentsFeature: Feature = {
  name: 'tournaments',
  modules: [TournamentsModule, TournamentHistoryModule, PrizesModule],
  messages: tournamentsMessages,
  tables: [{ entity: TournamentEntity, personalData: 'none' }],
  migrations: [ListPlayers, AddDueTime],
  projections: [tournamentsProjection],
  processManagers: [advanceWinners],
  jobs: [TournamentTimers],
};
