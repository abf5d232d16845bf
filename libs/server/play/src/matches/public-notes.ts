import { nameKey } from '@scorebook/domain';
import type { Annotation, Finding, GameNotes, Tags } from '@scorebook/games-core';
import { withheld } from './stored-findings';

export type NotedGame = GameNotes & { readonly findings?: readonly Finding[] };

const ANY_TEXT = /^/;
const FIGURES = /^[\d\s.:/+*?-]*$/;
const ONE_WORD = /^[\p{L}?-]*$/u;
const ENDINGS =
  /^(abandoned|adjudication|death|emergency|normal|rules infraction|time forfeit|unterminated|forfeit|unplayed)$/i;
const ADDRESS = /:\/\/|\.\p{L}+\/\S/u;

/** The tags that hold nothing about a person, with what their values may look like. */
const PUBLIC_TAGS = new Map<string, RegExp>([
  ...['Event', 'Site', 'Round', 'Stage', 'Section', 'Board', 'Result', 'ECO', 'Opening', 'Variation', 'SubVariation']
    .concat(['Variant', 'GameType', 'FEN', 'SetUp', 'Date', 'EventDate', 'UTCDate', 'TimeControl'])
    .map((name) => [name, ANY_TEXT] as const),
  ...['Time', 'UTCTime', 'EventTime', 'PlyCount', 'EventRounds', 'CubeLimit']
    .concat(['WhiteElo', 'BlackElo', 'Player 1 Elo', 'Player 2 Elo'])
    .map((name) => [name, FIGURES] as const),
  ...['Mode', 'WhiteTitle', 'BlackTitle', 'Crawford', 'Jacoby', 'Beaver', 'Unrated'].map(
    (name) => [name, ONE_WORD] as const,
  ),
  ['Termination', ENDINGS],
]);
const NAME_TAGS = ['White', 'Black', 'Player 1', 'Player 2'];

/** These quote a line that may have been a tag. */
const QUOTING_TAGS = ['broken-tag', 'ignored-line', 'stray-text'];

/**
 * `names` has the players' public names by name key. Web addresses are dropped from a child's game, since they may lead
 * to the child's account.
 */
export function publicTags(tags: Tags, names: ReadonlyMap<string, string>, ofChild: boolean): Tags {
  return Object.fromEntries(
    Object.entries(tags).flatMap(([name, value]) => {
      const shown = NAME_TAGS.includes(name)
        ? names.get(nameKey(value))
        : PUBLIC_TAGS.get(name)?.test(value) && !(ofChild && ADDRESS.test(value)) && value;
      return typeof shown === 'string' ? [[name, shown]] : [];
    }),
  );
}

export function withoutQuotedTags<Game extends NotedGame>(game: Game): Game {
  return { ...game, findings: game.findings?.filter(({ code }) => !QUOTING_TAGS.includes(code)) };
}

function wordless<Noted extends Annotation>(noted: Noted): Noted {
  const variations = noted.variations?.map((line) => line.map(wordless));
  return { ...noted, preface: undefined, comment: undefined, variations };
}

/**
 * Removes all free text, and keeps moves, variations, glyphs and clocks. An error that quotes the file or a score sheet
 * is kept without its details.
 */
export function withoutWords<Game extends NotedGame>(game: Game, ofSheet: boolean): Game {
  const quotesNothing = ({ params }: Finding): boolean =>
    !ofSheet && Object.values(params).every((each) => typeof each === 'number');
  return {
    ...game,
    unplayed: undefined,
    annotations: Object.fromEntries(Object.entries(game.annotations ?? {}).map(([at, noted]) => [at, wordless(noted)])),
    findings: game.findings?.flatMap((finding) =>
      quotesNothing(finding) ? finding : finding.severity === 'error' ? withheld(finding) : [],
    ),
  };
}
