import { analysisFeature } from '@scorebook/server-analysis';
import { arenaFeature } from '@scorebook/server-arena';
import { auditFeature } from '@scorebook/server-audit';
import { congressFeature } from '@scorebook/server-congress';
import { explorerFeature } from '@scorebook/server-explorer';
import { federationFeature } from '@scorebook/server-federation';
import { hallFeature } from '@scorebook/server-hall';
import { Features, kernelFeature } from '@scorebook/server-kernel';
import { ladderFeature } from '@scorebook/server-ladder';
import { liveFeature } from '@scorebook/server-live';
import { notesFeature } from '@scorebook/server-notes';
import { noticesFeature } from '@scorebook/server-notices';
import { operationsFeature } from '@scorebook/server-operations';
import { peopleFeature } from '@scorebook/server-people';
import { playFeature } from '@scorebook/server-play';
import { practiceFeature } from '@scorebook/server-practice';
import { progressFeature } from '@scorebook/server-progress';
import { ratingListsFeature } from '@scorebook/server-rating-lists';
import { ratingsFeature } from '@scorebook/server-ratings';
import { recordsFeature } from '@scorebook/server-records';
import { siteFeature } from '@scorebook/server-site';
import { teamsFeature } from '@scorebook/server-teams';
import { tournamentsFeature } from '@scorebook/server-tournaments';

/** Every feature of the server. Each may import only those before it. */
export const FEATURES = new Features([
  kernelFeature,
  peopleFeature,
  ratingListsFeature,
  liveFeature,
  playFeature,
  explorerFeature,
  tournamentsFeature,
  congressFeature,
  ratingsFeature,
  federationFeature,
  recordsFeature,
  hallFeature,
  ladderFeature,
  arenaFeature,
  teamsFeature,
  noticesFeature,
  notesFeature,
  auditFeature,
  analysisFeature,
  practiceFeature,
  progressFeature,
  operationsFeature,
  siteFeature,
]);
