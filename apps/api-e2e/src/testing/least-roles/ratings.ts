export const ratings = {
  visitor: [
    'GET ratings',
    'GET ratings/{kind}/{variant}',
    'GET ratings/{kind}/{variant}/download',
    'GET members/{id}/ratings',
    'GET members/{id}/ratings/{kind}/{variant}',
    'GET members/{id}/results',
    'GET matches/{id}/ratings',
    'GET table/download',
  ],
  arbiter: ['POST ratings/{kind}/{variant}/starts', 'GET untimed-tournaments', 'PUT tournaments/{id}/speed'],
  admin: ['PUT ratings/{kind}', 'PUT ratings/{kind}/speeds'],
};
