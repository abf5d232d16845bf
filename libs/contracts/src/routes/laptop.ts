import {
  BackupChoice,
  FolderChoice,
  FolderQuery,
  Folders,
  KeptBackups,
  Laptop,
  NetworkChoice,
  RestoreState,
} from '../laptop';
import { BackupStatus } from '../operations';
import type { RouteTable } from './route';

const RESTORE = { status: 202, returns: RestoreState } as const;
const FILE = { upload: true, streamed: true } as const;

/** Each of these answers only a caller on the laptop that runs the club. */
export const LAPTOP_ROUTES = {
  'GET /laptop': { access: 'admin', summary: 'How the laptop is set', returns: Laptop },
  'PUT /laptop/network': {
    access: 'admin',
    summary: 'Let other devices in, or shut them out',
    body: NetworkChoice,
    returns: Laptop,
  },
  'GET /laptop/folders': { access: 'admin', summary: 'The folders in a folder', query: FolderQuery, returns: Folders },
  'PUT /laptop/second-folder': {
    access: 'admin',
    summary: 'Choose a second folder for backups',
    body: FolderChoice,
    returns: Laptop,
  },
  'GET /laptop/backups': { access: 'admin', summary: 'The backups in both folders', returns: KeptBackups },
  'POST /laptop/restore': {
    access: 'admin',
    summary: 'Restore one of those backups, and keep the present club aside',
    body: BackupChoice,
    ...RESTORE,
  },
  'POST /laptop/restore/file': {
    access: 'admin',
    summary: 'Restore an uploaded backup, and keep the present club aside',
    ...FILE,
    ...RESTORE,
  },
  'POST /setup/restore': {
    access: 'open',
    summary: 'Restore an uploaded backup, on a laptop whose club has no admin yet',
    ...FILE,
    ...RESTORE,
  },
  'GET /laptop/restore': { access: 'open', summary: 'How the restore stands', returns: RestoreState },
  'POST /laptop/stop': { access: 'admin', summary: 'Back the club up, and stop it', returns: BackupStatus },
} satisfies RouteTable;
