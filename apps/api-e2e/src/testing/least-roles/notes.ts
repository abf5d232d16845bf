export const notes = {
  player: [
    'GET notes',
    'GET matches/{id}/notes',
    'PUT matches/{id}/games/{number}/notes',
    'GET matches/{id}/notes/download',
  ],
  arbiter: ['DELETE matches/{id}/shared-notes/{player}'],
};
