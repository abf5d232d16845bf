export const operations = {
  anyone: ['GET health/live', 'GET health/ready'],
  arbiter: ['GET club/backups'],
  admin: ['GET metrics', 'GET club/status', 'POST club/backups'],
};
