import { fillTemplate, type Finding, type Params, type Refusal, type Sentence } from '@scorebook/games-core';
import { MOVETEXT_FINDINGS_HU } from './findings.hu';

/** Where `{reason}` quotes a refusal, its code is in the parameter `reasonCode`, beside its own parameters. */
export const MOVETEXT_FINDINGS = {
  truncated: ['error', 'The file is truncated: it stops in the middle of an entry. Export or copy it again.'],
  'illegal-move': ['error', '{move} cannot be played. {reason}'],
  'bad-position': ['error', 'The position "{position}" cannot be set up. {reason}'],
  'variant-not-played': ['error', 'The game is of the variant "{variant}", which Scorebook does not play.'],
  'unclosed-comment': ['error', 'A comment is never closed, so the rest of the game is in it. Add the missing brace.'],
  'unclosed-variation': [
    'error',
    'A variation is never closed, so the rest of the game is in it. Add the missing bracket.',
  ],
  'too-many-plies': ['error', 'The game is longer than the limit of {limit} plies. The rest of it is left out.'],
  'nested-too-deep': ['error', 'Variations are nested deeper than the limit of {limit}. Save the game without them.'],

  'broken-variation': ['warning', 'A variation is cut at {move}, and the rest is kept as a comment. {reason}'],
  'too-many-notes': ['warning', 'Comments and variations pass the limit of {limit} characters. The rest is left out.'],
  'too-many-tags': ['warning', 'The game has more tags than the limit of {limit}. The rest are left out.'],
  'broken-tag': ['warning', 'The tag {name} lacks a quotation mark or its closing bracket. It is read as "{value}".'],
  'stray-text': ['warning', '"{text}" is not part of the record and is skipped.'],
  'ambiguous-route': ['warning', '{move} fits several moves, and no later move decides. It is read as {chosen}.'],
  'variant-inferred': [
    'warning',
    'The game names no variant. Going by its moves and position, it is read as {variant}.',
  ],
  'piece-letters': ['warning', 'The piece letters are read as {language}.'],
  'piece-letters-unclear': [
    'warning',
    'The piece letters are read as English, but as {language} they make another legal game. Check the moves.',
  ],
  'no-players': [
    'warning',
    'No players were found. These tags are not understood: {tags}. Name the players in White and Black tags.',
  ],
  'one-player': [
    'warning',
    'Only one player was found. These tags are not understood: {tags}. Name the players in White and Black tags.',
  ],
  'unplayed-draw': ['warning', 'The result is a draw, but the game was not played, so it counts as unfinished.'],
  'results-differ': ['warning', 'The moves end with {closing}, but the Result tag says {result}. The tag counts.'],
  'result-unknown': ['warning', 'The result "{result}" is not understood, so the game counts as unfinished.'],
  'result-contradicts-board': ['warning', 'The result {result} does not go to the side that has won on the board.'],
  'no-closing-result': ['warning', 'The file ends with no result after the moves. Check that the game is whole.'],
} as const;

export type FindingCode = keyof typeof MOVETEXT_FINDINGS;
export type Place = Pick<Finding, 'line' | 'row' | 'player' | 'fact'>;

const LONGEST_QUOTATION = 120;
const MOST_WARNINGS = 20;

export function quoted(text: string): string {
  return text.length > LONGEST_QUOTATION ? `${[...text].slice(0, LONGEST_QUOTATION).join('')}…` : text;
}

export function because({ code, message, hungarian, params }: Refusal): Params {
  return { ...params, reason: message, hungarianReason: hungarian, reasonCode: code };
}

export function inLanguage({ message, hungarian }: Sentence): Params {
  return { language: message, hungarianLanguage: hungarian };
}

export function finding(code: FindingCode, place: Place, given: Params = {}): Finding {
  const { hungarianReason: reason = '', hungarianLanguage: language = '', ...params } = given;
  const [severity, template] = MOVETEXT_FINDINGS[code];
  const hungarian = fillTemplate(MOVETEXT_FINDINGS_HU[code], { ...params, reason, language });
  return { severity, code, params, message: fillTemplate(template, params), hungarian, ...place };
}

/** Past the limit, a finding is added only if it is the first with its code. */
export function report(findings: Finding[], code: FindingCode, place: Place, params?: Params): void {
  if (findings.length < MOST_WARNINGS || findings.every((earlier) => earlier.code !== code))
    findings.push(finding(code, place, params));
}
