export { Club, type SignInLink } from './runtime/club';
export { demoLinks, openDemo } from './demo/open-demo';
export { checkAddress } from './runtime/address';
export { exportClub, issueAdminLinks, rebuildClub, restoreClub, type RebuildProgress } from './runtime/maintenance';
export { configFromEnvironment, reportingFaults, requireServerDatabase, runUntilStopped } from './runtime/process';
export { Environment, readEnvironment } from './runtime/environment';
