export const teams = {
  visitor: ['GET tournaments/{id}/rulings', 'GET tournaments/{id}/boards'],
  player: [
    'GET tournaments/{id}/fixtures/{fixture}/line-ups/{team}',
    'PUT tournaments/{id}/fixtures/{fixture}/line-ups/{team}',
  ],
  arbiter: [
    'POST tournaments/{id}/teams',
    'PUT tournaments/{id}/teams/{team}',
    'POST tournaments/{id}/teams/{team}/penalties',
    'POST tournaments/{id}/teams/{team}/penalties/{number}/undo',
    'POST tournaments/{id}/fixtures/{fixture}/awards',
    'POST tournaments/{id}/fixtures/{fixture}/awards/undo',
  ],
};
