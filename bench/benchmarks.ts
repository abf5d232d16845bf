import { engineEnglish, engineInternational, engineSelf } from './draughts/engine';
import { auditMat } from './files/audit-mat';
import { auditPgn } from './files/audit-pgn';
import { commandStart } from './files/command-start';
import { draughtsPerft } from './files/draughts-perft';
import { firstLoad } from './files/first-load';
import { swiss } from './files/swiss';
import { teamSwiss } from './files/team-swiss';
import { hall } from './hall/hall';
import type { Benchmark } from './harness/benchmark';
import { appends } from './server/appends';
import { catchUp } from './server/catch-up';
import { dice } from './server/dice';
import { explorer, explorerImport } from './server/explorer';
import { growth } from './server/growth';
import { moves } from './server/moves';
import { ratingList } from './server/rating-list';
import { resultsImport } from './server/results-import';
import { signIns } from './server/sign-ins';
import { site } from './server/site';
import { tableResults } from './server/table-results';
import { verifyClub } from './server/verify';

/** In the order of the report. */
export const BENCHMARKS: readonly Benchmark[] = [
  appends,
  catchUp,
  moves,
  dice,
  signIns,
  hall,
  tableResults,
  growth,
  verifyClub,
  explorer,
  explorerImport,
  resultsImport,
  ratingList,
  site,
  swiss,
  teamSwiss,
  auditPgn,
  draughtsPerft,
  engineEnglish,
  engineInternational,
  engineSelf,
  auditMat,
  commandStart,
  firstLoad,
];
