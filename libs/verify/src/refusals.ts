import { refuser } from '@scorebook/games-core';
import { VERIFY_REFUSALS_HU } from './refusals.hu';

const VERIFY_REFUSALS = {
  'foreign-file': ['malformed', 'This is neither a Scorebook record nor an archive.'],
  'receipt-alone': ['malformed', 'This is a receipt. Give it together with a record or an archive.'],
  'wrong-encoding': ['malformed', 'The file was saved again as UTF-16. Use the original, or save it as UTF-8.'],
  'newer-format': ['malformed', 'A newer Scorebook wrote this. Upgrade to check it.'],
  'cut-off': ['malformed', 'The file is cut off. Use another copy.'],
  'broken-line': ['malformed', 'The line is cut off or altered, or does not belong here.'],
  'after-end': ['malformed', 'There is more after the end of the file.'],
  'wrong-count': ['malformed', 'The header announces {announced} events, and the file has {found}.'],
  'wrong-checksum': ['malformed', 'The checksum does not match: the header, or a row outside the log, was changed.'],

  'not-canonical': ['rule', 'The event is not written as Scorebook writes it, so the line was edited.'],
  'wrong-hash': ['rule', 'The event does not match its hash, so it was altered.'],
  'out-of-order': ['rule', 'The event is repeated or out of order: it stands after event {previous}.'],
  'event-missing': ['rule', 'Event {due} of the log is due here, so it is missing or has been moved.'],
  'broken-chain': ['rule', 'The event does not follow from the one before it: an event is missing, moved or altered.'],
  'bad-signature': ['rule', 'The signature is not valid. The line was altered, or saved again in another encoding.'],
  'not-included': ['rule', 'The event is not in the log that the club signed: it or its proof was altered.'],
  'wrong-contents': ['rule', 'These are not the events that the club signed for this record: some were left out.'],
  'wrong-root': ['rule', 'These events are not the log that the club signed: some were altered or left out.'],

  'bad-key': ['malformed', 'This is not a club’s key. A key starts with “scorebook/”, and each receipt holds it.'],
  'bad-receipt': ['malformed', 'This is neither a receipt nor a fingerprint such as 412-7Q2M4-XK0BD-93FTA-H6WZ1.'],
  'altered-receipt': ['rule', 'The receipt itself is damaged: it does not match its signature.'],
  'other-club': ['rule', 'Another key than the club’s signed this, so it does not come from that club.'],
  'other-signer': ['rule', 'The receipt bears another key, so one of the two comes from another club or is forged.'],
  'log-rewritten': [
    'rule',
    'The log was rewritten, or the fingerprint is mistyped: the first {size} events give {found}, not {kept}.',
  ],
  'log-shorter': [
    'rule',
    'The receipt covers {kept} events, and this log has only {found}. Either the file is older than the receipt, or the log was shortened.',
  ],
  'receipt-unrelated': [
    'rule',
    'The record is sound in itself, but the receipt ends at event {size}, which is not in it. The receipt is for another match or tournament, or is newer than the record, or the log was rewritten. A new public export of the club can settle which.',
  ],

  'malformed-event': ['rule', 'The event holds something that Scorebook cannot have recorded here.'],
  'newer-rules': [
    'rule',
    'The event is of a kind, or under rules, that this Scorebook does not know. Upgrade to check it.',
  ],
  'newer-rules-version': [
    'rule',
    'The match was played under version {version} of its game’s rules, and this Scorebook knows them only up to version {known}. Upgrade to check it.',
  ],
  'against-rules': ['rule', 'The rules do not allow this. {reason}'],
  'not-by-rules': ['rule', 'The rules give something else here, or nothing at all.'],
  'sequel-missing': ['rule', 'What the rules make follow from this event is missing.'],
  'wrong-clock': ['rule', 'The clock does not agree with the recorded times.'],
  'early-flag': ['rule', 'The player still had time when the flag was called.'],
  'wrong-result': ['rule', 'The result is not the one that the moves give.'],
  'wrong-seed': ['rule', 'The revealed seed is not the one that the server committed itself to.'],
  'seed-withheld': ['rule', 'The match is over, and its dice seed is not revealed.'],
  'seed-known': ['rule', 'The roll was made with a seed that had been revealed already.'],
  'wrong-roll': ['rule', 'The seeds give {derived}, and the record has {recorded}.'],
  'wrong-lot': ['rule', 'The lot does not follow from its seed.'],
  'wrong-players': ['rule', 'These are not the players whom the draw and the earlier results send here.'],
  'result-differs': ['rule', 'The tournament’s result is not the result of its match.'],
} as const;

export type FaultCode = keyof typeof VERIFY_REFUSALS;

export const refuse = refuser(VERIFY_REFUSALS, VERIFY_REFUSALS_HU);
