import { Injectable } from '@nestjs/common';
import {
  isCancelled,
  latestRevisions,
  match,
  season,
  streamOf,
  tournament,
  type TournamentState,
} from '@scorebook/domain';
import { Database, EventStore, type StoredEvent } from '@scorebook/event-store';
import { refuser } from '@scorebook/games-core';
import { prizeList } from '@scorebook/prizes';
import { refuseImport } from '@scorebook/records';
import { accepted, fold, NOTHING_YET, TextEntity, Texts, Views, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter } from '@scorebook/server-play';
import { SeasonEntity, SEASONS } from '@scorebook/server-ratings';
import { detailsKey, TournamentWriter } from '@scorebook/server-tournaments';
import { contentOf, courseOf, playersOfEvent, seatedFixtures } from '@scorebook/tournament-files';
import { Any } from 'typeorm';
import type { English } from '../messages';
import { commandsOfFiles } from './events/file-commands';
import { ImportedRecords } from './stored/imported-records';
import { earlierDetailsKey } from './trf/trf-writer';

const refuseUndo = refuser<English, 'import-undo'>('import-undo', {
  'import-in-season': 'conflict',
});

function matchesOf(state: TournamentState | null): Set<string> {
  const fixtures = state ? seatedFixtures(state) : [];
  return new Set(fixtures.flatMap((fixture) => [fixture.match, ...fixture.drawn.map((each) => each.match)]));
}

/** Takes back what imports did to tournaments. */
@Injectable()
export class ImportedTournaments {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchWriter,
    private readonly records: ImportedRecords,
    private readonly store: EventStore,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
    private readonly views: Views,
  ) {}

  /**
   * Undoes what these commits did to one tournament. Throws a refusal if the tournament or its matches have changed
   * since.
   */
  async undo(unit: UnitOfWork, id: string, commands: ReadonlySet<string>): Promise<void> {
    const state = await this.tournaments.load(unit, id);
    const events = await this.store.readStream(streamOf(tournament, id));
    const fromFiles = commandsOfFiles(events);
    const isOwn = ({ command }: StoredEvent): boolean => commands.has(command) && fromFiles.has(command);
    const [first, last] = [events.findIndex(isOwn), events.findLastIndex(isOwn)];
    const before = fold(tournament, NOTHING_YET, events.slice(0, first));
    const own = events.slice(first, last + 1);
    const { state: left } = fold(tournament, before, own);
    const earlier = matchesOf(before.state);
    const added = [...matchesOf(state)].filter((each) => !earlier.has(each));
    const untouched = left && own.every(isOwn) && courseOf(left) === courseOf(state);
    if (!untouched || !(await this.areAsImported(unit, added, commands))) return this.refuse(id);

    for (const each of added) {
      const game = await this.matches.load(unit, each);
      await this.matches.record(unit, game, [{ type: 'match.voided', data: { cause: 'undo' } }]);
    }
    const stays = new Set(before.state ? [...before.state.players, ...playersOfEvent(before.state)] : []);
    const going = (players: readonly string[]): string[] => players.filter((player) => !stays.has(player));
    const keys = [
      ...going(playersOfEvent(state)).map((player) => detailsKey(id, player)),
      ...going(Object.keys(state.squads ?? {})),
    ];
    unit.write(TextEntity, (rows) => rows.delete({ key: Any(before.state ? keys : [...keys, detailsKey(id)]) }));
    if (!before.state) return this.discard(unit, id);
    for (const { type } of own) if (type === 'tournament.revised') await this.revert(unit, id);
    await this.bringBack(unit, id, matchesOf(left));
  }

  /** Compares content and not events, so a change that was undone again does not count. */
  private async areAsImported(
    unit: UnitOfWork,
    ids: readonly string[],
    commands: ReadonlySet<string>,
  ): Promise<boolean> {
    const streams = await this.store.readStreams(
      ids.map((id) => streamOf(match, id)),
      Number.MAX_SAFE_INTEGER,
    );
    for (const id of ids) {
      const events = streams.get(streamOf(match, id)) ?? [];
      const own = events.filter(({ command }) => commands.has(command));
      const [now, left] = [await this.matches.load(unit, id), fold(match, NOTHING_YET, own).state];
      if (left ? contentOf(left) !== contentOf(now) : now.begun) return false;
    }
    return true;
  }

  private async discard(unit: UnitOfWork, id: string): Promise<void> {
    if ((await unit.load(prizeList, id))?.rules.length) return this.refuse(id);
    await this.views.current(SEASONS);
    for (const row of await this.database.repository(SeasonEntity).pick(['id'])) {
      const state = await unit.load(season, row.id);
      if (!state?.tournaments.includes(id)) continue;
      if (latestRevisions(state).some(({ tournaments }) => tournaments.includes(id))) {
        const name = (await this.texts.get<string>(streamOf(season, row.id))) ?? '';
        accepted(refuseUndo('import-in-season', { what: await this.nameOf(id), season: name }));
      }
      const { kind, rules, planned, categories, ageDay } = state;
      const tournaments = state.tournaments.filter((each) => each !== id);
      const data = { kind, rules, planned, categories, ageDay, tournaments };
      unit.record(season, row.id, [{ type: 'season.changed', data }]);
    }
    unit.record(tournament, id, [{ type: 'tournament.discarded', data: {} }]);
    this.records.forget(unit, [id]);
  }

  private async revert(unit: UnitOfWork, id: string): Promise<void> {
    const state = await this.tournaments.load(unit, id);
    const [key, subjects] = [earlierDetailsKey(state), playersOfEvent(state.earlier ?? state)];
    const details = await this.texts.get(key);
    if (details) this.texts.put(unit, detailsKey(id), details, subjects);
    this.texts.remove(unit, key);
    unit.record(tournament, id, [{ type: 'tournament.revision-undone', data: {} }]);
  }

  /** Restores the matches that the undone file had replaced. */
  private async bringBack(unit: UnitOfWork, id: string, standing: ReadonlySet<string>): Promise<void> {
    const state = await this.tournaments.load(unit, id);
    for (const fixture of seatedFixtures(state).filter((each) => !standing.has(each.match))) {
      const game = await this.matches.load(unit, fixture.match);
      if (isCancelled(game)) await this.matches.record(unit, game, [{ type: 'match.ruling-undone', data: {} }]);
    }
  }

  private async nameOf(id: string): Promise<string> {
    return (await this.texts.get<string>(streamOf(tournament, id))) ?? '';
  }

  private async refuse(id: string): Promise<never> {
    return accepted(refuseImport('import-built-on', { what: await this.nameOf(id) }));
  }
}
