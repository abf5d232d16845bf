export const ladder = {
  visitor: ['GET tournaments/{id}/ladder', 'GET tournaments/{id}/ladder/{player}'],
  player: [
    'POST tournaments/{id}/ladder/{player}/entry',
    'POST tournaments/{id}/challenges',
    'POST tournaments/{id}/challenges/{number}/answer',
  ],
  arbiter: ['PUT tournaments/{id}/ladder/{player}/rung', 'POST tournaments/{id}/ladder-steps/{number}/undo'],
};
