export const congresses = {
  visitor: ['GET congresses', 'GET congresses/{id}', 'GET congresses/{id}/entries'],
  player: ['PUT congresses/{id}/entries/{player}', 'DELETE congresses/{id}/entries/{player}'],
  arbiter: [
    'POST congresses',
    'PUT congresses/{id}',
    'DELETE congresses/{id}',
    'POST congresses/{id}/entries',
    'POST congresses/{id}/ratings',
    'POST congresses/{id}/import/preview',
    'POST congresses/{id}/import',
  ],
};
