import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isDecided, type Actor, type MatchState } from '@scorebook/domain';
import type { Outcome, Tags } from '@scorebook/games-core';
import { playRefusal } from '../refusals';
import { MatchRecords, type MatchRecord } from './match-records';
import { MatchSummaries } from './match-summaries';

export interface GameFile {
  readonly filename: string;
  readonly text: string;
}

/** Lets an import recognise a match that this club wrote out. */
export const OWN_ID_TAG = 'ScorebookId';

const SECONDS_A_DAY = 86_400;

/** Plain ASCII, so that no name can break the header that carries it. */
export function fileStem(parts: readonly string[]): string {
  return parts
    .map((part) =>
      part
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .replace(/[^A-Za-z0-9]+/g, '-')
        .slice(0, 40),
    )
    .join('-')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '');
}

/** An entered result is written as a ruling, unless the moves lead to the same winner. */
function outcomeToWrite(state: MatchState): Outcome | null {
  const { result, game, play } = state;
  if (!result || !isDecided(state)) return null;
  if (result.reason !== 'reported') return { winner: result.winner, reason: result.reason };
  const played = game.outcome(play);
  return played?.winner === result.winner && !played.reason.endsWith('forfeit')
    ? played
    : { winner: result.winner, reason: 'ruling' };
}

/** In PGN's terms: `-` is a game with no clock, and `?` one whose clock is not known. */
function timeControlTag({ clock, origin }: MatchState, tags: Tags): string {
  const control = clock?.control;
  if (!control) return tags['TimeControl'] || (origin === 'online' ? '-' : '?');
  if (control.type === 'days') return `1/${control.days * SECONDS_A_DAY}`;
  return `${control.seconds}${control.type === 'delay' ? `d${control.delay}` : `+${control.increment}`}`;
}

export class DownloadMatch extends Query<GameFile> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
    readonly format?: string,
    /** Adds to what the record says about its games. The format is then one that can hold that. */
    readonly annotate?: (record: MatchRecord) => Promise<MatchRecord['games']>,
  ) {
    super();
  }
}

@QueryHandler(DownloadMatch)
export class DownloadMatchHandler implements IQueryHandler<DownloadMatch> {
  constructor(
    private readonly records: MatchRecords,
    private readonly summaries: MatchSummaries,
  ) {}

  async execute({ viewer, id, format: wanted, annotate }: DownloadMatch): Promise<GameFile> {
    const record = await this.records.readFor(viewer, id, 'file');
    const { state, tags } = record;
    const games = (await annotate?.(record)) ?? record.games;
    const formats = state.game.formats.filter(({ holdsNotes }) => holdsNotes || !annotate);
    const format = wanted === undefined ? formats[0] : formats.find((each) => each.id === wanted.toLowerCase());
    if (!format)
      throw playRefusal('unknown-file-format', {
        format: wanted ?? '',
        formats: formats.map((each) => each.id).join(', '),
      });
    if (games.length === 0) throw playRefusal('nothing-to-download');

    const { people, tournament, playedOn } = await this.summaries.of(state);
    const names = [people[0].name ?? 'Player 1', people[1].name ?? 'Player 2'] as const;
    const text = format.write({
      settings: state.settings,
      names,
      tags: {
        ...tags,
        ...(tournament && { Event: tournament.name }),
        ...(tournament?.round ? { Round: String(tournament.round) } : {}),
        ...((format.id === 'pgn' || (format.id === 'pdn' && state.clock)) && {
          TimeControl: timeControlTag(state, tags),
        }),
        [OWN_ID_TAG]: id,
      },
      playedOn,
      games: games.map(({ facts }) => facts),
      notes: games,
      outcome: outcomeToWrite(state),
    });
    return { filename: `${fileStem([...names, playedOn ?? 'undated'])}.${format.id}`, text };
  }
}
