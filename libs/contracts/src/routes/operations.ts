import { Health } from '../live';
import { BackupStatus, ClubStatus } from '../operations';
import type { RouteTable } from './route';

export const OPERATION_ROUTES = {
  'GET /health': { access: 'open', summary: 'Answers once the club is ready', returns: Health },
  'GET /health/live': { access: 'open', summary: 'Answers while the process runs', sends: 'text' },
  'GET /health/ready': {
    access: 'open',
    summary: 'Answers 503 while this node should be sent no requests',
    sends: 'text',
  },
  'GET /metrics': { access: 'admin', summary: "This node's metrics, for Prometheus", sends: 'text' },

  'GET /club/status': { access: 'admin', summary: 'How the background work stands', returns: ClubStatus },
  'GET /club/backups': { access: 'arbiter', summary: 'How the backups stand', returns: BackupStatus },
  'POST /club/backups': {
    access: 'admin',
    summary: 'Take the scheduled backup now, if anything has changed',
    returns: BackupStatus,
  },
  'POST /club/backups/copied': {
    access: 'admin',
    summary: 'Say that the latest backup has been copied off this disk',
    returns: BackupStatus,
  },
  'GET /club/archive': { access: 'admin', summary: 'Download the private archive', sends: 'file' },
} satisfies RouteTable;
