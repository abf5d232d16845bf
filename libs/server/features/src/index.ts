export { Club, type SignInLink } from './runtime/club';
export { demoLinks, openDemo } from './demo/open-demo';
export { refuseLostDatabase } from './runtime/club-directory';
export { checkAddress } from './runtime/address';
export { exportClub, issueAdminLinks, rebuildClub, restoreClub, type StageProgress } from './runtime/maintenance';
export { startLog } from './operations/log';
export { noteMissingAdmin, runUntilStopped } from './runtime/lifecycle';
export {
  backupsFromEnvironment,
  configFromEnvironment,
  reportingFaults,
  requireServerDatabase,
} from './runtime/process';
export { Environment, readEnvironment } from './runtime/environment';
export { MIGRATIONS } from './platform/migrations';
