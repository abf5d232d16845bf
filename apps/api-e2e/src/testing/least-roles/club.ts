export const club = {
  anyone: ['GET health'],
  visitor: [
    'GET live',
    'GET matches',
    'GET matches/{id}',
    'GET matches/{id}/replay',
    'GET matches/{id}/download',
    'GET table',
  ],
  player: [
    'POST matches',
    'POST matches/one-device',
    'POST matches/{id}/actions',
    'POST matches/{id}/rematch',
    'POST matches/{id}/presence',
    'GET matches/download',
  ],
  arbiter: [
    'POST imports',
    'POST imports/preview',
    'GET imports',
    'POST imports/{id}/undo',
    'GET doubles',
    'POST doubles',
    'POST matches/{id}/clock',
  ],
  admin: ['PUT club', 'GET club/archive'],
};
