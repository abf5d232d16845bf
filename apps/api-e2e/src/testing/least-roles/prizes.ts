export const prizes = {
  visitor: ['GET tournaments/{id}/prizes'],
  player: ['GET tournaments/{id}/pools'],
  arbiter: [
    'PUT tournaments/{id}/prizes',
    'PUT tournaments/{id}/pools',
    'PUT tournaments/{id}/pools/{number}/payers/{player}',
  ],
};
