export const members = {
  visitor: ['GET members', 'GET members/{id}', 'GET namesakes', 'GET people', 'GET people/{id}'],
  arbiter: ['GET guests/{id}', 'PATCH guests/{id}'],
  admin: [
    'POST members',
    'PATCH members/{id}',
    'DELETE members/{id}',
    'POST members/{id}/merge',
    'POST members/import',
    'POST members/import/preview',
    'GET members/export',
    'DELETE guests/{id}',
    'GET guests/probable-members',
    'POST guests/{id}/not-member',
  ],
};
