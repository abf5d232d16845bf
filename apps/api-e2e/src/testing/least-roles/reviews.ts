export const reviews = {
  visitor: ['GET matches/{id}/review'],
  player: ['POST matches/{id}/review'],
};
