import {
  CalendarLink,
  CalendarState,
  ClubMail,
  MailChoice,
  MailCode,
  MailServerChange,
  OwnMail,
  OwnNotices,
  TestMail,
} from '../notices';
import type { RouteTable } from './route';

export const NOTICE_ROUTES = {
  'GET /notices': { access: 'player', summary: 'List what waits for the caller', returns: OwnNotices },
  'GET /notices/calendar': { access: 'player', summary: 'Say if the caller has a calendar', returns: CalendarState },
  'POST /notices/calendar': {
    access: 'player',
    summary: 'Give the caller’s calendar a new secret address, in the request’s language',
    returns: CalendarLink,
  },
  'DELETE /notices/calendar': { access: 'player', summary: 'Switch the caller’s calendar off' },
  'GET /calendars/{id}/fixtures.ics': {
    access: 'open',
    summary: 'Read a member’s fixtures as iCalendar. The id is the secret',
    sends: 'file',
  },
  'GET /notices/mail': { access: 'player', summary: 'Show the mail that the caller has chosen', returns: OwnMail },
  'PUT /notices/mail': {
    access: 'player',
    summary: 'Choose mail. An address that is new to the club is sent a code',
    body: MailChoice,
    returns: OwnMail,
  },
  'POST /notices/mail/confirmation': {
    access: 'player',
    summary: 'Confirm the address with its code',
    body: MailCode,
    returns: OwnMail,
  },
  'DELETE /notices/mail': { access: 'player', summary: 'Stop all mail, and forget the address' },
  'GET /club/mail': { access: 'admin', summary: 'Show the mail server, and how sending goes', returns: ClubMail },
  'PUT /club/mail': { access: 'admin', summary: 'Name the mail server', body: MailServerChange, returns: ClubMail },
  'DELETE /club/mail': { access: 'admin', summary: 'Forget the mail server, and what waits to be sent' },
  'POST /club/mail/test': { access: 'admin', summary: 'Send a test message at once', body: TestMail },
} satisfies RouteTable;
