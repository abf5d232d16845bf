import type { Finding, Refusal } from '@scorebook/games-core';
import type { MessageParams } from '@scorebook/messages';
import type { English } from '../messages';

export type FindingCode = keyof English['movetext'];

const SEVERITIES: Readonly<Record<FindingCode, Finding['severity']>> = {
  truncated: 'error',
  'illegal-move': 'error',
  'bad-position': 'error',
  'variant-not-played': 'error',
  'unclosed-comment': 'error',
  'unclosed-variation': 'error',
  'too-many-plies': 'error',
  'nested-too-deep': 'error',

  'broken-variation': 'warning',
  'too-many-notes': 'warning',
  'too-many-tags': 'warning',
  'broken-tag': 'warning',
  'stray-text': 'warning',
  'ambiguous-route': 'warning',
  'variant-inferred': 'warning',
  'piece-letters': 'warning',
  'piece-letters-unclear': 'warning',
  'no-players': 'warning',
  'one-player': 'warning',
  'unplayed-draw': 'warning',
  'results-differ': 'warning',
  'result-unknown': 'warning',
  'result-contradicts-board': 'warning',
  'no-closing-result': 'warning',
};

export type Place = Pick<Finding, 'line' | 'row' | 'player' | 'fact'>;

const LONGEST_QUOTATION = 120;
const MOST_WARNINGS = 20;

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTATION ? `${[...text].slice(0, LONGEST_QUOTATION).join('')}…` : text;
}

/** A program finds the refusal's code in `reasonCode`, and its parameters among the finding's own. */
export function because({ kind: _kind, ...reason }: Refusal): MessageParams {
  return { ...reason.params, reason, reasonCode: reason.code };
}

export function finding(code: FindingCode, place: Place, params: MessageParams = {}): Finding {
  return { severity: SEVERITIES[code], catalogue: 'movetext', code, params, ...place };
}

/** Past the limit, a finding is added only if it is the first with its code. */
export function report(findings: Finding[], code: FindingCode, place: Place, params?: MessageParams): void {
  if (findings.length < MOST_WARNINGS || findings.every((earlier) => earlier.code !== code))
    findings.push(finding(code, place, params));
}
