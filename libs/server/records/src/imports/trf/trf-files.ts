import { Injectable } from '@nestjs/common';
import { looksLikeTrf, type TrfPlayer } from '@scorebook/competition';
import { chooseGame, givenNameIn, nameKey, orderOfName } from '@scorebook/domain';
import { decodeText, encodingChoice } from '@scorebook/files';
import { accepted, latestDay } from '@scorebook/server-kernel';
import { dateOfRound, resultBySeat, trfGames } from '@scorebook/tournament-files';
import { tidyName } from '../game-files/game-files';
import type { FileGame, FilePerson, ImportSource, SourceReader, Upload } from '../source/source';
import { sourceOf, type AskedSource } from './read-source';
import { TrfEvents } from './trf-events';

const HEAD_BYTES = 64_000;

/**
 * The players' keys by start number. They are made as for a game file, but two players of one name get different keys.
 */
function keysOf(players: readonly TrfPlayer[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    players.map(({ id, name, fideId }) => {
      const usual = tidyName(name) && `${nameKey(tidyName(name))}${outsideIdOf(fideId) ? `#${fideId}` : ''}`;
      const key = usual === '' ? `?${id}` : taken.has(usual) ? `${usual}#${id}` : usual;
      taken.add(key);
      return [id, key];
    }),
  );
}

/** Programs write 0 for none. */
function outsideIdOf(fideId = ''): string | null {
  return /^0*$/.test(fideId) ? null : fideId;
}

function linesOf(text: string): Map<string, number> {
  return new Map(
    text
      .split('\n')
      .flatMap((line, index) => (line.startsWith('001') ? [[String(Number(line.slice(4, 8))), index + 1]] : [])),
  );
}

function gamesOf(
  { trf, notes }: AskedSource,
  name: string,
  keys: ReadonlyMap<string, string>,
  text: string,
): FileGame[] {
  const [{ kind, variant, lengths }, lines, day] = [notes.rules, linesOf(text), latestDay()];
  return trfGames(trf).map(({ round, players, outcome }) => ({
    kind,
    variant: variant ?? accepted(chooseGame({ kind })).settings.variant,
    length: lengths?.[round - 1] ?? lengths?.at(-1) ?? null,
    line: lines.get(players[0]) ?? 1,
    people: [keys.get(players[0]) ?? '', keys.get(players[1]) ?? ''],
    playedOn: dateOfRound(trf.details, round, day),
    event: name,
    round: String(round),
    time: null,
    link: null,
    moves: '',
    unread: '',
    result: outcome && resultBySeat(outcome, players),
  }));
}

/** TRF puts the family name first. That holds without the comma too, unless the words show their order. */
function withComma(name: string): string[] {
  const given = orderOfName(name) === null ? givenNameIn(name, 'family-first') : null;
  return given !== null && name.endsWith(` ${given}`) ? [`${name.slice(0, -given.length).trim()}, ${given}`] : [];
}

function peopleOf({ trf }: AskedSource, keys: ReadonlyMap<string, string>): FilePerson[] {
  const games = new Map(
    trf.table.players.map(({ id, rounds }) => [id, rounds.filter((entry) => entry && entry.type !== 'bye').length]),
  );
  return trf.players.map(({ id, name, fideId, born }) => ({
    key: keys.get(id) ?? '',
    name: tidyName(name),
    aliases: withComma(tidyName(name)),
    outsideId: outsideIdOf(fideId),
    born: born ?? null,
    child: false,
    games: games.get(id) ?? 0,
  }));
}

/** Reads a TRF file for an import. */
@Injectable()
export class TrfFiles implements SourceReader {
  constructor(private readonly events: TrfEvents) {}

  recognises({ bytes, options }: Upload): boolean {
    const head = decodeText(bytes.subarray(0, HEAD_BYTES), options.encoding);
    return head.ok && looksLikeTrf(head.value.text);
  }

  read({ bytes, options, choices }: Upload, onProgress: (bytes: number) => void): Promise<ImportSource> {
    const { text, encoding } = accepted(decodeText(bytes, options.encoding));
    const { source, dates, findings } = sourceOf(text, new Map(Object.entries(choices.answers ?? {})), options.dates);
    onProgress(bytes.length);
    const name = tidyName(source?.trf.details.name ?? '') || options.filename;
    const names = source?.trf.players.map((player) => player.name) ?? [];
    const reading = { format: 'trf', dates, encoding: encodingChoice(encoding, names) };
    if (!source) {
      const report = { status: 'refused', id: null, name, players: 0, members: 0, rounds: 0, findings } as const;
      const events = [{ plan: () => Promise.resolve({ report }) }];
      return Promise.resolve({ reading, people: [], games: [], events, questions: [], problems: [] });
    }
    const keys = keysOf(source.trf.players);
    const games = gamesOf(source, name, keys, text);
    return Promise.resolve({
      reading,
      people: peopleOf(source, keys),
      games,
      events: [this.events.eventOf({ name, source, games, keys, findings, today: latestDay() })],
      questions: source.open.map((question) => ({ ...question, choices: [...question.choices] })),
      problems: [],
    });
  }
}
