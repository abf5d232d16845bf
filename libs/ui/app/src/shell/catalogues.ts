import { analysisCatalogue } from '@scorebook/ui-analysis';
import { auditCatalogue } from '@scorebook/ui-audit';
import { chartsCatalogue } from '@scorebook/ui-charts';
import { congressCatalogue } from '@scorebook/ui-congress';
import { consoleCatalogue } from '@scorebook/ui-console';
import { enginesCatalogue } from '@scorebook/ui-engines';
import { explorerCatalogue } from '@scorebook/ui-explorer';
import { federationCatalogue } from '@scorebook/ui-federation';
import { fixturesCatalogue } from '@scorebook/ui-fixtures';
import { familiesCatalogue, formatsCatalogue } from '@scorebook/ui-formats';
import { hallCatalogue } from '@scorebook/ui-hall';
import { noticesCatalogue } from '@scorebook/ui-notices';
import { operationsCatalogue } from '@scorebook/ui-operations';
import { pageCatalogue } from '@scorebook/ui-page';
import { paperCatalogue } from '@scorebook/ui-paper';
import { peopleCatalogue } from '@scorebook/ui-people';
import { playCatalogue } from '@scorebook/ui-play';
import { profileCatalogue } from '@scorebook/ui-profile';
import { progressCatalogue } from '@scorebook/ui-progress';
import { ratingsCatalogue } from '@scorebook/ui-ratings';
import { recordsCatalogue } from '@scorebook/ui-records';
import { resultsCatalogue } from '@scorebook/ui-results';
import { seasonsCatalogue } from '@scorebook/ui-seasons';
import { siteCatalogue } from '@scorebook/ui-site';
import { teamsCatalogue } from '@scorebook/ui-teams';
import type { Catalogue } from '@scorebook/ui-text';
import { tournamentsCatalogue } from '@scorebook/ui-tournaments';
import { wallCatalogue } from '@scorebook/ui-wall';
import { appCatalogue } from '../messages';

/** A live board has to load quickly on a hall's Wi-Fi, so it takes only the text that it and the shell can show. */
export const BOARD_CATALOGUES: readonly Catalogue[] = [
  appCatalogue,
  auditCatalogue,
  fixturesCatalogue,
  pageCatalogue,
  peopleCatalogue,
  playCatalogue,
  ratingsCatalogue,
];

export const ALL_CATALOGUES: readonly Catalogue[] = [
  ...BOARD_CATALOGUES,
  analysisCatalogue,
  chartsCatalogue,
  congressCatalogue,
  consoleCatalogue,
  enginesCatalogue,
  explorerCatalogue,
  familiesCatalogue,
  federationCatalogue,
  formatsCatalogue,
  hallCatalogue,
  noticesCatalogue,
  operationsCatalogue,
  paperCatalogue,
  profileCatalogue,
  progressCatalogue,
  recordsCatalogue,
  resultsCatalogue,
  seasonsCatalogue,
  siteCatalogue,
  teamsCatalogue,
  tournamentsCatalogue,
  wallCatalogue,
];
