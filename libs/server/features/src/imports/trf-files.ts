import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { lastRoundWithEntry, looksLikeTrf, type TrfTournament } from '@scorebook/competition';
import type { ImportReport } from '@scorebook/contracts';
import {
  isMemberId,
  nameKey,
  replayTrf,
  streamOf,
  tournament,
  trfSetup,
  type TournamentState,
  type TrfAnswers,
  type TrfSource,
} from '@scorebook/domain';
import { EventStore } from '@scorebook/event-store';
import { FileDecoder } from '@scorebook/games-core';
import { OWN_ID_TAG } from '../matches/download.query';
import { BirthDates } from '../members/roster-file/birth-dates';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { wordedIn } from '../platform/language';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { digestOf } from '../platform/secrets';
import { Texts } from '../platform/texts';
import { detailsKey } from '../tournaments/download.query';
import { proceed, TournamentWriter } from '../tournaments/tournament-writer';
import { IMPORT_QUEUE } from './import-file.command';
import { ImportedRecords } from './imported-records';
import { NameMatcher, tidyName } from './name-matcher';
import { sourceOf, unansweredNotes, type AskedSource } from '../trf/read-source';
import type { Upload } from './read-upload';

const HEAD_BYTES = 64_000;
const OWN_ID = new RegExp(`^${OWN_ID_TAG} ([\\w-]{1,64})$`);

const NOTES = {
  'replaces-earlier-import': {
    message: 'An earlier file of this event had been imported. This one takes its place.',
    hungarian: 'Ennek a versenynek egy korábbi fájlját már importálták. Ez lép a helyére.',
  },
  'repeats-earlier-import': {
    message:
      'This event was imported before, and has gone further there or been changed since. Both are kept, so their games count twice.',
    hungarian:
      'Ezt a versenyt már importálták, és az előrébb tart, vagy azóta módosult. Mindkettő megmarad, így a játszmáik kétszer számítanak.',
  },
};

type Outcome = Pick<NonNullable<ImportReport['tournament']>, 'status' | 'id' | 'members'> & {
  readonly note?: keyof typeof NOTES;
};

function decode(bytes: Buffer): string {
  const decoder = new FileDecoder();
  return decoder.push(bytes) + decoder.end();
}

function fingerprintsOf({
  details,
  players,
  table,
}: TrfTournament): Record<'fingerprint' | 'nameless' | 'event', string> {
  const names = new Map(players.map(({ id, name }) => [id, nameKey(name)]));
  const results = table.players.map(({ rounds }) => rounds);
  const opponents = table.players.flatMap(({ id, rounds: [first] }) =>
    first && first.type !== 'bye' ? `${names.get(id)}/${names.get(first.opponent)}` : [],
  );
  return {
    fingerprint: digestOf(JSON.stringify([details.name, [...names.values()], results])),
    nameless: digestOf(JSON.stringify([details.startDate, results])),
    // What stays the same in the files of one event, from its first round to its last.
    event: digestOf(JSON.stringify([details.name, details.startDate, opponents.sort()])),
  };
}

/** Whether a file with the results of an earlier import would go on differently from it. */
function goesOnOtherwise(earlier: TournamentState, source: TrfSource): boolean {
  const ids = new Map(source.trf.table.players.map(({ id }, index) => [id, earlier.players[index]]));
  const idOf = (startNumber: string | number): string => ids.get(String(startNumber)) ?? String(startNumber);
  const stamp = { stream: streamOf(tournament, earlier.id), version: 1, at: earlier.createdAt, actor: '' };
  const acts = proceed(
    tournament.evolve(null, { type: 'tournament.created', data: accepted(trfSetup(source, idOf)) }, stamp),
  );
  replayTrf(acts, source, idOf);
  const course = ({ format, status, rules, players, entries, fixtures }: TournamentState): string =>
    JSON.stringify([
      [format, status, rules.rounds, rules.tiebreaks, rules.tieRule],
      players.map((player) => [entries[player]?.status, entries[player]?.byes]),
      fixtures.filter(({ results }) => results.length > 0).length,
    ]);
  return course(acts.state) !== course(earlier);
}

export function isTrf({ bytes }: Upload): boolean {
  return looksLikeTrf(decode(bytes.subarray(0, HEAD_BYTES)));
}

export class ImportTrf extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly upload: Upload,
    readonly answers: TrfAnswers = new Map(),
    /** Whether an open question keeps the file from being added. */
    readonly ask = false,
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
    private readonly store: EventStore,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, upload, answers, ask }: ImportTrf): Promise<ImportReport> {
    const { filename, bytes, language = 'en' } = upload;
    const { source, findings } = sourceOf(decode(bytes), answers);
    const trf = source?.trf;
    const name = tidyName(trf?.details.name ?? '') || filename;
    const outcome: Outcome = source
      ? await this.changes.run(context, IMPORT_QUEUE, (change) => this.add(change, source, name, ask))
      : { status: 'refused', id: null, members: 0 };
    const { note, ...told } = outcome;
    const notes = note ? [{ severity: 'warning' as const, code: note, ...NOTES[note], line: 1 }] : [];
    const open = source && outcome.status !== 'duplicate' ? source.open : [];
    const unanswered = outcome.status === 'added' ? unansweredNotes(open) : [];
    const is = (status: Outcome['status']): number => Number(outcome.status === status);
    return {
      filename,
      added: is('added'),
      duplicates: is('duplicate'),
      refused: is('refused'),
      matches: [],
      ...(open.length > 0 && { questions: open.map((each) => ({ ...each, choices: [...each.choices] })) }),
      tournament: {
        ...told,
        name,
        players: trf?.players.length ?? 0,
        rounds: trf ? lastRoundWithEntry(trf) : 0,
        findings: [...notes, ...unanswered, ...findings].map((finding) => wordedIn(language, finding)),
      },
    };
  }

  private async add(change: Change, source: AskedSource, name: string, ask: boolean): Promise<Outcome> {
    const { trf, open } = source;
    const prints = fingerprintsOf(trf);
    const known = await this.records.matchesOf(Object.values(prints));
    const ownId = trf.remarks?.map((remark) => OWN_ID.exec(remark)?.[1]).find(Boolean);
    const same = await this.existing(change, known.get(prints.fingerprint) ?? known.get(prints.nameless) ?? ownId);
    // Someone may have left since the last file, which changes no result.
    const renews =
      same !== null && same.id === known.get(prints.fingerprint) && open.length === 0 && goesOnOtherwise(same, source);
    if (same && !(renews && (await this.isAsImported(change, same))))
      return { status: 'duplicate', id: same.id, members: same.players.filter(isMemberId).length };
    if (ask && open.length > 0) return { status: 'asking', id: null, members: 0 };

    const names = await NameMatcher.forNames(
      trf.players.map((player) => player.name),
      this.people,
    );
    const taken = new Set<string>();
    const ids = new Map(trf.players.map((player) => [player.id, names.claim(change, [player.name], taken)]));
    const idOf = (startNumber: string | number): string => ids.get(String(startNumber)) ?? '';
    const births = new BirthDates([], change.day);
    this.people.doubtAges(
      change,
      trf.players.flatMap(({ id, born = '' }) => (births.mayBeChilds(born) ? idOf(id) : [])),
    );
    const id = randomUUID();
    const created = change.record(tournament, id, [
      { type: 'tournament.created', data: accepted(trfSetup(source, idOf)) },
    ]);
    const { roundDates, startDate, endDate } = trf.details;
    const dayOf = (round: number): string | undefined =>
      [roundDates?.[round - 1], endDate, startDate].find((day) => day && day <= change.day) ?? undefined;
    const acts = proceed(created);
    const events = replayTrf(acts, source, idOf);
    const { state } = acts;
    const rounds = new Map(state.fixtures.map((fixture) => [fixture.id, fixture.round]));
    const dated = events.map((event) =>
      event.type === 'tournament.result-recorded'
        ? { ...event, data: { ...event.data, playedOn: dayOf(rounds.get(event.data.fixture) ?? 0) } }
        : event,
    );
    await this.tournaments.record(change, id, dated);

    this.texts.put(change, streamOf(tournament, id), name);
    this.texts.put(change, detailsKey(id), trf.details, state.players);
    for (const { id: startNumber, name: _name, rank: _rank, ...details } of trf.players) {
      if (Object.keys(details).length > 0)
        this.texts.put(change, detailsKey(id, idOf(startNumber)), details, [idOf(startNumber)]);
    }
    const record = { matchId: id, players: state.players, tags: {} };
    const earlier = same ?? (await this.existing(change, known.get(prints.event)));
    const replaces = earlier !== null && (await this.replace(change, earlier, id, renews));
    this.records.add(change, { ...record, fingerprint: prints.fingerprint, nameless: prints.nameless });
    if (!known.has(prints.event) || (replaces && known.get(prints.event) === earlier.id))
      this.records.add(change, { ...record, fingerprint: prints.event });
    const note = earlier && (replaces ? 'replaces-earlier-import' : 'repeats-earlier-import');
    return { status: 'added', id, members: state.players.filter(isMemberId).length, ...(note && { note }) };
  }

  private async existing(change: Change, id: string | undefined): Promise<TournamentState | null> {
    const state = id === undefined ? null : await change.load(tournament, id);
    return state?.status === 'discarded' ? null : state;
  }

  private async isAsImported(change: Change, { id, fixtures }: TournamentState): Promise<boolean> {
    const commands = new Set((await this.store.readStream(streamOf(tournament, id))).map(({ command }) => command));
    return commands.size === 1 && (await this.tournaments.begunAmong(change, fixtures)).size === 0;
  }

  /** An event's file is often imported again after each round. The earlier import gives way, unless it was carried on. */
  private async replace(change: Change, earlier: TournamentState, id: string, force: boolean): Promise<boolean> {
    const results = ({ fixtures }: TournamentState): number =>
      fixtures.filter((each) => each.results.length > 0).length;
    if (!(await this.isAsImported(change, earlier))) return false;
    if (!force && results(earlier) > results(await this.tournaments.load(change, id))) return false;
    const acts = earlier.fixtures.reduceRight((each, fixture) => each.remove(fixture), proceed(earlier));
    await this.tournaments.record(change, earlier.id, acts.record({ type: 'tournament.discarded', data: {} }).events);
    this.records.forget(change, earlier.id);
    return true;
  }
}
