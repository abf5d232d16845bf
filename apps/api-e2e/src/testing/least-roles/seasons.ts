export const seasons = {
  visitor: [
    'GET seasons',
    'GET seasons/{id}',
    'GET seasons/{id}/list',
    'GET seasons/{id}/download',
    'GET members/{id}/seasons',
    'GET tournaments/{id}/places',
    'GET tournaments/{id}/crosstable/download',
  ],
  arbiter: ['POST seasons', 'PUT seasons/{id}', 'DELETE seasons/{id}', 'POST seasons/{id}/publications'],
};
