export { fillDemo } from './demo/fill-demo';
export { demoLinks, openDemo } from './demo/open-demo';
export { scoreSheets } from './demo/score-sheet';
export { checkAddress } from './runtime/address';
export { refuseLostDatabase } from './runtime/club-directory';
export { Club, type SignInLink } from './runtime/club';
export { Environment, readEnvironment } from './runtime/environment';
export { FEATURES } from './runtime/features';
export { runLaptop } from './runtime/laptop';
export { noteMissingAdmin, runUntilStopped } from './runtime/lifecycle';
export { exportClub, issueAdminLinks, rebuildClub, restoreClub, type StageProgress } from './runtime/maintenance';
export {
  backupsFromEnvironment,
  configFromEnvironment,
  reportingFaults,
  requireServerDatabase,
} from './runtime/process';
export { publishClub } from './runtime/publish';
