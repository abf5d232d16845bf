export const notices = {
  anyone: ['GET calendars/{id}/fixtures.ics'],
  player: [
    'GET notices',
    'GET notices/calendar',
    'POST notices/calendar',
    'DELETE notices/calendar',
    'GET notices/mail',
    'PUT notices/mail',
    'POST notices/mail/confirmation',
    'DELETE notices/mail',
  ],
  admin: ['GET club/mail', 'PUT club/mail', 'DELETE club/mail', 'POST club/mail/test'],
};
