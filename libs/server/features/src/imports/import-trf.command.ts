import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { lastRoundWithEntry, looksLikeTrf, readTrf, type TrfTournament } from '@scorebook/competition';
import type { ImportReport } from '@scorebook/contracts';
import { isMemberId, nameKey, replayTrf, streamOf, tournament, trfSetup } from '@scorebook/domain';
import { FileDecoder } from '@scorebook/games-core';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { digestOf } from '../platform/secrets';
import { Texts } from '../platform/texts';
import { detailsKey } from '../tournaments/download.query';
import { proceed, TournamentWriter } from '../tournaments/tournament-writer';
import { IMPORT_QUEUE } from './import-file.command';
import { ImportedRecords } from './imported-records';
import { NameMatcher, tidyName } from './name-matcher';
import type { Upload } from './read-upload';

const HEAD_BYTES = 64_000;

type Outcome = Pick<NonNullable<ImportReport['tournament']>, 'status' | 'id' | 'members'>;

function decode(bytes: Buffer): string {
  const decoder = new FileDecoder();
  return decoder.push(bytes) + decoder.end();
}

export function isTrf({ bytes }: Upload): boolean {
  return looksLikeTrf(decode(bytes.subarray(0, HEAD_BYTES)));
}

export class ImportTrf extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: Upload,
  ) {
    super();
  }
}

/** The whole tournament commits at once, or nothing does. */
@CommandHandler(ImportTrf)
export class ImportTrfHandler implements ICommandHandler<ImportTrf> {
  constructor(
    private readonly changes: Changes,
    private readonly people: People,
    private readonly records: ImportedRecords,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, upload: { filename, bytes } }: ImportTrf): Promise<ImportReport> {
    const { tournament: trf, findings } = readTrf(decode(bytes));
    const name = tidyName(trf?.details.name ?? '') || filename;
    const outcome: Outcome = trf
      ? await this.changes.run(context, IMPORT_QUEUE, (change) => this.add(change, trf, name))
      : { status: 'refused', id: null, members: 0 };
    const is = (status: Outcome['status']): number => Number(outcome.status === status);
    return {
      filename,
      added: is('added'),
      duplicates: is('duplicate'),
      refused: is('refused'),
      matches: [],
      tournament: {
        ...outcome,
        name,
        players: trf?.players.length ?? 0,
        rounds: trf ? lastRoundWithEntry(trf) : 0,
        findings: [...findings],
      },
    };
  }

  private async add(change: Change, trf: TrfTournament, name: string): Promise<Outcome> {
    const fingerprint = digestOf(
      JSON.stringify([
        trf.details.name,
        trf.players.map((player) => nameKey(player.name)),
        trf.table.players.map(({ rounds }) => rounds),
      ]),
    );
    const earlier = (await this.records.matchesOf([fingerprint])).get(fingerprint);
    if (earlier)
      return {
        status: 'duplicate',
        id: earlier,
        members: (await this.tournaments.load(change, earlier)).players.filter(isMemberId).length,
      };

    const names = await NameMatcher.forNames(
      trf.players.map((player) => player.name),
      this.people,
    );
    const taken = new Set<string>();
    const ids = new Map(trf.players.map((player) => [player.id, names.claim(change, [player.name], taken)]));
    const idOf = (startNumber: string): string => ids.get(startNumber) ?? '';
    const id = randomUUID();
    const state = change.record(tournament, id, [{ type: 'tournament.created', data: accepted(trfSetup(trf, idOf)) }]);
    const { roundDates, startDate, endDate } = trf.details;
    const dayOf = (round: number): string | undefined =>
      [roundDates?.[round - 1], endDate, startDate].find((day) => day && day <= change.at) ?? undefined;
    await this.tournaments.record(change, id, replayTrf(proceed(state), trf, idOf), dayOf);

    this.texts.put(change, streamOf(tournament, id), name);
    this.texts.put(change, detailsKey(id), trf.details, state.players);
    for (const { id: startNumber, name: _name, rank: _rank, ...details } of trf.players) {
      if (Object.keys(details).length > 0)
        this.texts.put(change, detailsKey(id, idOf(startNumber)), details, [idOf(startNumber)]);
    }
    this.records.add(change, { fingerprint, matchId: id, players: state.players, tags: {} });
    return { status: 'added', id, members: state.players.filter(isMemberId).length };
  }
}
