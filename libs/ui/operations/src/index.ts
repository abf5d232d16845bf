export { AboutScreen } from './about/about-screen';
export { ClubScreen } from './club/club-screen';
export { operationsCatalogue } from './messages';
export { BackupChip } from './status/backup-chip';
export { StatusScreen } from './status/status-screen';
