import { CreateClub } from './create-club';
import { CreateRoster } from './create-roster';
import { CreateHall } from './create-hall';
import { CreateRatings } from './create-ratings';
import { CreateSeasons } from './create-seasons';
import { CreateAudit } from './create-audit';
import { CreateReviews } from './create-reviews';
import { CreateOperations } from './create-operations';
import { MarkBackedUpSeeds } from './mark-backed-up-seeds';
import { CreateImports } from './create-imports';
import { CreateResultReports } from './create-result-reports';
import { CreateIdentityChoices } from './create-identity-choices';
import type { ClubMigration } from './club-migration';

export const MIGRATIONS: readonly (new () => ClubMigration)[] = [
  CreateClub,
  CreateRoster,
  CreateHall,
  CreateRatings,
  CreateSeasons,
  CreateAudit,
  CreateReviews,
  CreateOperations,
  MarkBackedUpSeeds,
  CreateImports,
  CreateResultReports,
  CreateIdentityChoices,
];

export const ARCHIVED_TABLES: readonly string[] = MIGRATIONS.flatMap((Step) => new Step().archived);
