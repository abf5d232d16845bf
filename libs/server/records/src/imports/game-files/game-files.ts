import { setImmediate as nextTurn } from 'node:timers/promises';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { finalScore, nameKey, resultOfGame } from '@scorebook/domain';
import { encodingChoice, readGameFile } from '@scorebook/files';
import type { FoundMatch } from '@scorebook/games';
import { LIMITS, RefusalError, SEATS, type Finding, type ReadMatch, type Seat } from '@scorebook/games-core';
import type { Message } from '@scorebook/messages';
import { labelsIn, movesIn } from '@scorebook/records';
import { accepted, latestDay, today } from '@scorebook/server-kernel';
import { childrenInTags } from '@scorebook/server-people';
import { OWN_ID_TAG, shownResult } from '@scorebook/server-play';
import { recordRefusal } from '../../refusals';
import { dateGames, writtenDatesIn, type WrittenDates } from '../source/file-dating';
import type { FileGame, FilePerson, ImportSource, Problem, SourceReader, Upload } from '../source/source';
import { fingerprintsOf } from '../stored/imported-records';
import { byesLeftOut, isByeRecord, unnamedPlayers } from './missing-players';

export function tidyName(name: string): string {
  return name
    .slice(0, LIMITS.nameLength)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
}

function isError({ severity }: Finding): boolean {
  return severity === 'error';
}

/**
 * A match is refused if it is truncated, or has errors and no readable move. An illegal move alone is kept and flagged.
 */
function whyUnreadable({ games }: ReadMatch): Message | undefined {
  const errors = games.flatMap(({ findings }) => findings.filter(isError));
  const nothingRead = games.every(({ plies }) => plies === 0);
  const fatal = errors.find(({ code }) => code === 'truncated') ?? (nothingRead ? errors[0] : undefined);
  return fatal && recordRefusal('record-unreadable', { line: fatal.line, cause: fatal }).refusal;
}

/** A player's own tag, such as `WhiteFideId`. The side is found by the name, since White does not always start. */
function tagAbout({ tags, names }: ReadMatch, seat: Seat, detail: RegExp): string | null {
  const side = ['White', 'Black'].find((each) => tags[each]?.trim() === names[seat].trim());
  const tag = side && Object.keys(tags).find((name) => name.startsWith(side) && detail.test(name.slice(side.length)));
  const value = tidyName((tag && tags[tag]) || '');
  return /^[\s?./0-]*$/.test(value) ? null : value;
}

function personAt(match: ReadMatch, seat: Seat): FilePerson {
  const [name = '', ...aliases] = [match.names[seat], ...match.aliases[seat]].map(tidyName).filter(Boolean);
  const outsideId = tagAbout(match, seat, /^FideId$/i);
  const keys = childrenInTags(match.tags, today());
  // Two players of one name in one game get different keys. An unnamed player gets a new key in every game.
  const twin = seat === 1 && nameKey(match.names[0]) === nameKey(name) ? '#2' : '';
  return {
    key: name ? `${nameKey(name)}${outsideId ? `#${outsideId}` : twin}` : `?${match.games[0]?.number}.${seat}`,
    name,
    aliases,
    outsideId,
    born: tagAbout(match, seat, /^(Birth(day|date|year)?|Born|DOB)$/i),
    child: [name, ...aliases].some((each) => keys.includes(nameKey(each))),
    games: 1,
  };
}

export function fileGameOf(found: FoundMatch, people: FileGame['people'], occurrence = 0): FileGame {
  const { game, format, match } = found;
  const { settings, games, outcome, tags } = match;
  const packed = deflateRawSync(JSON.stringify(match), { level: 1 }).toString('latin1');
  const forfeit = outcome?.reason.endsWith('forfeit') ?? false;
  const score = finalScore({ game, read: match });
  return {
    kind: game.kind,
    variant: settings.variant,
    length: settings.length,
    people,
    line: games[0]?.line ?? 1,
    playedOn: match.playedOn,
    ...labelsIn(tags),
    moves: movesIn(games.map(({ facts }) => facts)),
    unread: games.map(({ unplayed }) => unplayed ?? '').join(''),
    result: outcome && { winner: outcome.winner, forfeit, score: forfeit ? null : score },
    problem: whyUnreadable(match),
    ownId: tags[OWN_ID_TAG],
    record: {
      ...fingerprintsOf(found, occurrence),
      score,
      annotated: games.some(
        ({ annotations, review }) => review !== undefined || Object.keys(annotations ?? {}).length > 0,
      ),
      summary: games.map(({ number, line, plies, facts, findings }) => ({
        game: number,
        line,
        legal: !findings.some(isError),
        plies,
        result: shownResult(game, resultOfGame(facts)),
        findings,
      })),
      unpack: () => ({
        game,
        format,
        match: JSON.parse(inflateRawSync(Buffer.from(packed, 'latin1')).toString()) as ReadMatch,
      }),
    },
  };
}

/** Reads PGN, PDN, MAT and SGF files for an import. It takes whatever no other reader recognises. */
@Injectable()
export class GameFiles implements SourceReader {
  recognises(): boolean {
    return true;
  }

  async read({ bytes, options }: Upload, onProgress: (bytes: number) => void): Promise<ImportSource> {
    const [people, games, problems] = [new Map<string, FilePerson>(), [] as FileGame[], [] as Problem[]];
    const seen = new Map<string, number>();
    const written: WrittenDates[] = [];
    const byes: number[] = [];
    let format = '';
    let encoding: string | undefined;

    function take(found: FoundMatch): void {
      format = found.format.id;
      if (isByeRecord(found.match)) {
        byes.push(found.match.games[0]?.line ?? 1);
        return;
      }
      written.push(writtenDatesIn(found.match.tags, found.game.kind));
      const [first = '', second = ''] = SEATS.map((seat) => {
        const person = personAt(found.match, seat);
        const earlier = people.get(person.key);
        const { born = null, child = false, games = 0 } = earlier ?? {};
        people.set(person.key, {
          ...(earlier ?? person),
          born: born ?? person.born,
          child: child || person.child,
          games: games + 1,
        });
        return person.key;
      });
      const game = fileGameOf(found, [first, second]);
      const print = game.moves + game.unread === '' ? game.record?.fingerprint : undefined;
      const before = print === undefined ? 0 : (seen.get(print) ?? 0);
      if (print !== undefined) seen.set(print, before + 1);
      games.push(before > 0 ? fileGameOf(found, [first, second], before) : game);
    }

    try {
      for (const step of readGameFile(bytes, { variant: options.variant, encoding: options.encoding }, ['TRF'])) {
        const read = accepted(step);
        read.matches.forEach(take);
        encoding = read.encoding;
        onProgress(read.bytesRead);
        await nextTurn();
      }
    } catch (error) {
      // A file can turn out damaged after some sound matches.
      if (!(error instanceof RefusalError) || games.length === 0) throw error;
      problems.push({ ...error.refusal, severity: 'error', line: games.at(-1)?.line ?? 1 });
    }
    const { dates, ...dated } = dateGames(games, written, { today: latestDay(), order: options.dates });
    const names = [...people.values()].map(({ name }) => name);
    return {
      reading: { format, dates, ...(encoding && { encoding: encodingChoice(encoding, names) }) },
      people: [...people.values()],
      games: dated.games,
      events: [],
      questions: [],
      problems: [...problems, ...dated.problems, ...byesLeftOut(byes), ...unnamedPlayers(games, people)],
    };
  }
}
