export const arena = {
  visitor: ['GET tournaments/{id}/arena'],
  player: ['GET tournaments/{id}/arena/own', 'PUT tournaments/{id}/arena/own'],
};
