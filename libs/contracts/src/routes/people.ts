import { Created, pageOf, PageQuery } from '../common';
import {
  ClubSettings,
  Guest,
  GuestChange,
  LinkSignIn,
  Member,
  MemberChange,
  MemberMerge,
  Namesakes,
  NewMember,
  NewPassword,
  NotMember,
  PasswordSignIn,
  PersonalLink,
  ProbableMembers,
  Session,
  Setup,
} from '../people';
import { RosterExportQuery, RosterPreview, RosterQuery, RosterReport } from '../roster';
import type { RouteTable } from './route';

export const PEOPLE_ROUTES = {
  'PUT /club': { access: 'admin', summary: "Change the club's settings", body: ClubSettings, returns: ClubSettings },

  'GET /session': { access: 'open', summary: 'Who is signed in, and the club', returns: Session },
  'POST /setup': {
    access: 'open',
    summary: 'Create the first admin, on the laptop itself or by the link printed at the start',
    body: Setup,
    returns: Session,
  },
  'POST /session': { access: 'open', summary: 'Sign in by password', body: PasswordSignIn, returns: Session },
  'POST /session/link': { access: 'open', summary: 'Sign in by personal link', body: LinkSignIn, returns: Session },
  'DELETE /session': { access: 'open', summary: 'Sign out' },
  'POST /members/{id}/link': {
    access: 'player',
    summary: 'Make a new personal link (own, or as an admin)',
    returns: PersonalLink,
    status: 201,
  },
  'PUT /members/{id}/password': {
    access: 'player',
    summary: 'Set a password and end the other sessions (own, or as an admin)',
    body: NewPassword,
  },
  'DELETE /members/{id}/sessions': { access: 'player', summary: 'Sign out on every device (own, or as an admin)' },
  'DELETE /members/{id}/access': { access: 'admin', summary: "Revoke a member's password, link and sessions" },

  'GET /guests/probable-members': {
    access: 'admin',
    summary: 'Guests who are probably members',
    returns: ProbableMembers,
  },
  'POST /guests/{id}/not-member': { access: 'admin', summary: 'Say that a guest is not this member', body: NotMember },
  'GET /guests/{id}': { access: 'arbiter', summary: "A guest's full and public name", returns: Guest },
  'PATCH /guests/{id}': {
    access: 'arbiter',
    summary: 'Say whether a guest is a child',
    body: GuestChange,
    returns: Guest,
  },
  'DELETE /guests/{id}': { access: 'admin', summary: "Erase a guest's identity for good; the results stay" },

  'GET /members': {
    access: 'reader',
    summary: 'The members, in the order that they joined',
    query: PageQuery,
    returns: pageOf(Member),
  },
  'GET /namesakes': { access: 'reader', summary: 'How to tell members of one name apart', returns: Namesakes },
  'GET /members/{id}': { access: 'reader', summary: 'One member', returns: Member },
  'POST /members': { access: 'admin', summary: 'Add a member', body: NewMember, returns: Created, status: 201 },
  'PATCH /members/{id}': {
    access: 'admin',
    summary: "Change a member's name, role, categories or details",
    body: MemberChange,
    returns: Member,
  },
  'POST /members/{id}/merge': {
    access: 'admin',
    summary: 'Merge a duplicate into this member',
    body: MemberMerge,
    returns: Member,
  },
  'DELETE /members/{id}': { access: 'admin', summary: "Erase a member's identity for good; the results stay" },

  'POST /members/import': {
    access: 'admin',
    summary: 'Add the members of a CSV or xlsx roster',
    query: RosterQuery,
    upload: true,
    returns: RosterReport,
  },
  'POST /members/import/preview': {
    access: 'admin',
    summary: 'See how a roster would be read, changing nothing',
    query: RosterQuery,
    upload: true,
    returns: RosterPreview,
  },
  'GET /members/export': {
    access: 'admin',
    summary: 'The members with their private details, as CSV',
    query: RosterExportQuery,
    sends: 'file',
  },
} satisfies RouteTable;
