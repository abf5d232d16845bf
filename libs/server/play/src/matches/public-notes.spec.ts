import type { Finding } from '@scorebook/games-core';
import { Wording } from '@scorebook/messages';
import { playMessages } from '../messages';
import { withoutWords } from './public-notes';
import { readFinding } from './stored-findings';

const FAULT: Finding = { severity: 'error', catalogue: 'chess', code: 'castling-in-check', params: {}, line: 1 };
const QUOTING = { catalogue: 'sheet', code: 'flagged-entry', params: { text: 'Anna cried' } };
const { catalogue: _catalogue, ...UNCATALOGUED } = FAULT;

it.each<[string, Finding, boolean]>([
  ['a parameter', { ...FAULT, params: QUOTING.params }, false],
  ['a sentence inside it', { ...FAULT, params: { reason: QUOTING } }, false],
  ["a score sheet's entry", { ...FAULT, shownAs: QUOTING }, true],
  [
    'the sentences that version 0.1 stored',
    readFinding({ ...UNCATALOGUED, params: QUOTING.params, message: 'Anna cried', hungarian: 'Anna sírt' }),
    false,
  ],
])('withholds from a visitor a finding that quotes text in %s', async (_, finding, ofSheet) => {
  const english = await Wording.load('en', playMessages);
  const { findings } = withoutWords({ findings: [finding] }, ofSheet);

  expect(JSON.stringify(findings)).not.toContain('Anna');
  expect(findings.map((each) => english.format(each))).toEqual([expect.stringContaining('Sign in')]);
});

it('gives a visitor a finding of a file that holds only numbers', () => {
  const findings = [{ ...FAULT, params: { points: 2 } }];
  expect(withoutWords({ findings }, false).findings).toEqual(findings);
});
