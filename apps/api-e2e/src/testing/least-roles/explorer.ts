export const explorer = {
  visitor: ['GET positions', 'GET people/{id}/progress', 'GET tournaments/{id}/reviews'],
  arbiter: ['POST tournaments/{id}/reviews', 'DELETE tournaments/{id}/reviews'],
};
