import { RefusalError, refuser, type Params, type Result } from '@scorebook/games-core';
import { SERVER_REFUSALS_HU, SERVER_TERMS_HU } from './refusals.hu';

const SERVER_REFUSALS = {
  'malformed-json': ['malformed', 'The body is not valid JSON ({cause}). Send one JSON object.'],
  'not-json': ['malformed', 'This route takes JSON. Send it with the header Content-Type: application/json.'],
  'invalid-request': ['malformed', 'The request is not valid: {problems}.'],
  'bad-idempotency-key': ['malformed', 'An Idempotency-Key is 1 to 255 characters long.'],
  'idempotency-key-reused': [
    'rule',
    'This Idempotency-Key was used for a different request. Use a new key for each request.',
  ],
  'body-too-large': ['too-large', 'The request is over the limit of {megabytes} MB.'],
  'file-too-large': ['too-large', 'The file is over the limit of {megabytes} MB. Split it into smaller files.'],
  'no-such-route': ['missing', 'There is no route {method} {path}. The routes are listed at /api/openapi.json.'],
  'views-behind': ['unavailable', 'The tables are still catching up with the latest results. Try again in a moment.'],
  busy: ['unavailable', 'Too many changes to the same thing arrived at once. Try again.'],
  'too-many-listeners': [
    'unavailable',
    'The club has as many live connections as it can serve. Try again in a moment.',
  ],
  'server-error': [
    'fault',
    'The server could not finish this, and it may or may not have been recorded. Reload to see; the server’s log has the cause.',
  ],

  'sign-in-needed': ['unauthenticated', 'Sign in to do this.'],
  'wrong-admin-token': ['unauthenticated', "The bearer token is not this club's SCOREBOOK_ADMIN_TOKEN."],
  'wrong-password': [
    'unauthenticated',
    'The user name or the password is wrong. If you have lost yours, ask an admin for a personal link.',
  ],
  'link-not-valid': ['unauthenticated', 'This link has been replaced or revoked. Ask an admin for a new one.'],
  'setup-link-not-valid': [
    'unauthenticated',
    'This set-up link is not valid, or has been used. Sign in, or open the link that Scorebook printed when it started.',
  ],
  'too-many-attempts': ['throttled', 'There have been too many attempts to sign in. Wait {minutes} min and try again.'],
  'role-needed': ['forbidden', 'Only an {role} may do this.'],
  'members-only': ['forbidden', 'The admin token is no member, so it cannot do this. Sign in as a member.'],
  'not-your-account': ['forbidden', "Only an admin may change another member's sign-in."],
  'wrong-current-password': [
    'forbidden',
    'The current password is wrong. If you have lost it, sign in by a personal link and set a new one.',
  ],
  'csrf-check-failed': [
    'forbidden',
    'This request did not come from the club’s own pages, or the page is out of date. Reload it and try again.',
  ],
  'username-taken': ['conflict', 'Another member has that user name. Choose a different one.'],

  'member-not-found': ['missing', 'There is no such member.'],
  'unknown-player': ['rule', 'Player {number} in the list is not a member of this club.'],
  'person-not-found': ['missing', 'There is no such member or guest.'],
  'players-only': ['forbidden', 'Only the players of this match may do this.'],
  'no-games-to-download': ['missing', 'No match with moves fits this filter. Widen it.'],
  'too-many-to-zip': ['too-large', 'A zip file holds at most {most} matches. Choose one game, or a shorter period.'],
  'match-not-found': ['missing', 'There is no such match.'],
  'game-not-found': ['missing', 'This match has no game {game}; it has {games}.'],
  'nothing-to-download': ['conflict', 'This match has no moves to download.'],
  'unknown-file-format': ['rule', 'This match cannot be written as "{format}". Choose one of: {formats}.'],
  'tournament-not-found': ['missing', 'There is no such tournament.'],
  'draft-not-found': ['missing', 'There is no draft pairing. Pair the round first.'],
  'draft-changed': [
    'conflict',
    'Someone else has changed this draft since you looked. Check it, and make your change again.',
  ],
  'round-not-reached': ['missing', 'The tournament has not come that far. It has {rounds} round(s) so far.'],
  'kept-already': [
    'conflict',
    'This correction was made with the later matches kept. To void them, undo it and make it again.',
  ],
  'not-in-standings': ['missing', 'That player is not in these standings.'],
  'list-has-no-trf': [
    'conflict',
    'This tournament came from a list of results, without the colours and pairings that a TRF file needs. Its standings can be downloaded as CSV.',
  ],
  'bracket-has-no-table': [
    'conflict',
    'A bracket has no crosstable, tie-breaks or TRF file. Its standings can be downloaded as CSV.',
  ],
  'nothing-to-explain': ['conflict', 'The pairings of this format were all fixed by the draw.'],
  'no-legal-pairing': [
    'conflict',
    'No legal pairing is left: {why} ({players}). Pair the round by hand, or finish the tournament early.',
  ],

  'several-matches-in-file': ['rule', 'The file holds more than one match. Attach a file with this match alone.'],
  'players-unclear': ['rule', 'The file calls the players "{first}" and "{second}". Say which player is the first.'],
  'file-attached-elsewhere': [
    'conflict',
    'This file is already the record of another match. Choose the file of this one.',
  ],
  'record-unreadable': ['rule', 'Line {line}: {cause} Nothing of this match was imported.'],
} as const;

export const DEAD_END_CAUSES = {
  'forbidden-pairs': 'the players who must be kept apart have nobody else to meet',
  colours: 'those who could still meet must all have the same colour',
  bye: 'everyone who could take the bye has had one, or a point without playing',
  rematches: 'some players have met everyone who is left for them',
  several: 'rematches, colours, byes and forbidden pairs together leave no way',
} as const;

const refuse = refuser(SERVER_REFUSALS, SERVER_REFUSALS_HU, SERVER_TERMS_HU);

export function refusal(code: keyof typeof SERVER_REFUSALS, params?: Params, hungarianParams?: Params): RefusalError {
  return new RefusalError(refuse(code, params, hungarianParams).refusal);
}

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result.refusal);
  return result.value;
}
