export const operations = {
  anyone: ['GET health/live', 'GET health/ready', 'POST setup/restore', 'GET laptop/restore'],
  arbiter: ['GET club/backups'],
  admin: [
    'GET metrics',
    'GET club/status',
    'POST club/backups',
    'POST club/backups/copied',
    'GET laptop',
    'PUT laptop/network',
    'GET laptop/folders',
    'PUT laptop/second-folder',
    'GET laptop/backups',
    'POST laptop/restore',
    'POST laptop/restore/file',
    'POST laptop/stop',
  ],
};
