import { Injectable } from '@nestjs/common';
import type { MatchState, PlayOrder } from '@scorebook/domain';
import { newerReview } from '@scorebook/review';
import type { ReadMatch } from '@scorebook/games-core';
import {
  gainsOf,
  joinGame,
  withAnnotationsOf,
  type MatchDescription,
  type RecordedMoves,
  type StoredGame,
} from '@scorebook/records';
import { Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter, type FileNotes, type MatchRecord } from '@scorebook/server-play';
import { TournamentWriter } from '@scorebook/server-tournaments';
import { ImportedRecords } from '../stored/imported-records';

/** A match's moves with what is said about them, from a file or from another stored match. */
export type FullRecord = Pick<MatchRecord, 'games' | 'tags'> & Pick<RecordedMoves, 'settings'>;

export function fullRecordOf({ settings, tags, games }: ReadMatch): FullRecord {
  return {
    settings,
    tags,
    games: games.map((game) => ({ ...game, legal: game.findings.every(({ severity }) => severity !== 'error') })),
  };
}

type Remarked = Pick<MatchRecord, 'games' | 'tags'>;

/** The base's notes with the other's comments and review. Null if that adds nothing, unless `anyway` is set. */
export function joinedNotes(base: Remarked, other: Remarked, anyway: boolean): FileNotes | null {
  const gained = base.games.map((game, index) => withAnnotationsOf(game, other.games[index]));
  // With `anyway` the base is the file being imported, so its review wins.
  const reviews = base.games.map(({ review }, index) =>
    anyway && review ? null : newerReview(review, other.games[index]?.review),
  );
  if (!anyway && !gained.some(Boolean) && !reviews.some(Boolean)) return null;
  return {
    tags: { ...other.tags, ...base.tags },
    games: base.games.map(({ findings = [], annotations, unplayed, review }, index) => ({
      findings,
      unplayed,
      annotations: gained[index] ?? annotations,
      review: reviews[index] ?? review,
    })),
  };
}

export interface Offer {
  readonly importId: string | null;
  readonly game: MatchDescription;
  readonly record: FullRecord | null;
  readonly order: PlayOrder | null;
  readonly reason?: string;
}

/** Adds to a stored match whatever only another record of the same game has, and updates its tournament. */
@Injectable()
export class GameJoiner {
  constructor(
    private readonly matches: MatchWriter,
    private readonly records: ImportedRecords,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  /** `stored` describes `own`, with the players' ids as the offer has them. Says whether anything changed. */
  async join(unit: UnitOfWork, own: MatchRecord, stored: StoredGame, offer: Offer): Promise<boolean> {
    const { importId, game, record, order, reason } = offer;
    const state = await this.matches.load(unit, stored.id);
    const gains = gainsOf(game, stored);
    const notes =
      record && this.notesFor(own, record, gains.moves, gains.contradicts && !game.moves.startsWith(stored.moves));
    const events = joinGame(state, {
      importId,
      game,
      stored,
      order,
      actor: unit.actor,
      note: gains.contradicts ? this.texts.note(unit, reason, state.players) : null,
      record: record && {
        settings: record.settings,
        games: record.games.map(({ facts, legal }) => ({ facts, legal })),
      },
      notes:
        notes && this.texts.add(unit, { ...(!gains.moves && (await this.sheetOf(state))), ...notes }, state.players),
    });
    if (events.length === 0) return false;
    const after = await this.matches.record(unit, state, events);
    if (!state.fixture) this.records.nameEvent(unit, state.id, game.event, state.players);
    const recoloured = state.game.hasColours && after.players[0] !== state.players[0];
    if (gains.result || recoloured) await this.updateTournament(unit, state, after);
    return true;
  }

  private notesFor(own: MatchRecord, offered: FullRecord, takesMoves: boolean, otherMoves: boolean): FileNotes | null {
    if (!takesMoves) return otherMoves ? null : joinedNotes(own, offered, false);
    return joinedNotes(offered, otherMoves ? { games: [], tags: own.tags } : own, true);
  }

  /** A sheet's notes also hold the sheet as it was written. */
  private sheetOf({ sheet }: MatchState): Promise<object | null> {
    return this.texts.get<object>(sheet?.notes ?? null);
  }

  private async updateTournament(unit: UnitOfWork, { fixture, result }: MatchState, after: MatchState): Promise<void> {
    if (!fixture) return;
    const loaded = await this.tournaments.loadFixture(unit, fixture.tournament, fixture.fixture);
    // A drawn match that was replayed is no longer its fixture's.
    if (loaded.match.id === after.id) await this.tournaments.acceptResult(unit, loaded, result ? 'table' : 'file');
  }
}
