export const reviews = {
  visitor: ['GET matches/{id}/review'],
  player: ['POST matches/{id}/review', 'GET engine-lines', 'GET practice', 'POST practice', 'GET practice/{id}'],
  admin: ['GET engines', 'PUT engines/{kind}'],
};
