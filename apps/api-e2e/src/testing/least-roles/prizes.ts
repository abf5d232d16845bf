export const prizes = {
  visitor: ['GET tournaments/{id}/prizes'],
  arbiter: ['PUT tournaments/{id}/prizes'],
};
