import { catalogue, type Message } from '@scorebook/messages';
import type { z } from 'zod';
import type { English } from '../messages';

type Issue = z.core.$ZodIssue;

const MOST_LISTED = 5;

const say = catalogue<English, 'request-issues'>('request-issues');

/** The contracts' own messages, where they say more than the kind of the issue does. */
const DEMANDS = new Map([
  ['must not contain control characters', say('printable')],
  ['must be an id that this club gave out', say('id')],
  ['must be a short word of letters, digits and hyphens', say('slug')],
  ['must be a label of at most 30 letters and digits', say('label')],
  ['must be a date such as 2010-03-04, or a year', say('date-or-year')],
  ['must be an e-mail address', say('email')],
]);

/** zod's own translations need the input, which a finished issue no longer has, and leave type names in English. */
function demandOf(issue: Issue): Message {
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return say('not-empty');
      return say(issue.inclusive === false ? 'above' : 'at-least', {
        limit: Number(issue.minimum),
        type: issue.origin,
      });
    case 'too_big':
      return say(issue.inclusive === false ? 'below' : 'at-most', { limit: Number(issue.maximum), type: issue.origin });
    case 'invalid_type':
      return say('wrong-type', { type: issue.expected });
    case 'invalid_value':
      return say('one-of', { values: issue.values.join(', ') });
    case 'unrecognized_keys':
      return say('unknown-fields', { fields: issue.keys.join(', ') });
    case 'not_multiple_of':
      return say('multiple-of', { divisor: issue.divisor });
    case 'invalid_format':
      return say(issue.format === 'date' ? 'date' : 'wrong-format');
    default:
      return say('wrong-value');
  }
}

/** English keeps zod's sentence. Other languages build theirs from the place and the demand. */
function describeIssue(issue: Issue): Message {
  const path = issue.path.map(String).join('.');
  const subject = path || 'the request';
  // In a list only the path tells which item is meant.
  const field = issue.path.every((part) => typeof part === 'string') ? String(issue.path.at(-1)) : path;
  return say('issue', {
    english: issue.message.startsWith('must')
      ? `${subject} ${issue.message}`
      : `${subject}: ${issue.message.replace(/^Invalid input: /, '')}`,
    place: path ? say('field', { field, path }) : say('request'),
    demand: DEMANDS.get(issue.message) ?? demandOf(issue),
  });
}

/** Names the first few places, and what is wrong at each. */
export function describeIssues(issues: readonly Issue[]): Message {
  return issues
    .slice(0, MOST_LISTED)
    .map(describeIssue)
    .reduceRight((others, first) => say('issues', { first, others }));
}
