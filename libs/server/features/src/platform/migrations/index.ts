import { CreateClub } from './create-club';
import { CreateRoster } from './create-roster';
import { CreateHall } from './create-hall';
import { CreateSheets } from './create-sheets';
import type { ClubMigration } from './club-migration';

export const MIGRATIONS: readonly (new () => ClubMigration)[] = [CreateClub, CreateRoster, CreateHall, CreateSheets];

export const ARCHIVED_TABLES: readonly string[] = MIGRATIONS.flatMap((Step) => new Step().archived);
