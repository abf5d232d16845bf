import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AttachQuery, ImportReport } from '@scorebook/contracts';
import { attachRecord, checkRevision, isCancelled, isMemberId, tournament, type MatchState } from '@scorebook/domain';
import { RefusalError, type BySeat } from '@scorebook/games-core';
import { movesRelation, type StoredGame } from '@scorebook/records';
import { accepted, Streams, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchWriter, notesOf } from '@scorebook/server-play';
import { TournamentWriter } from '@scorebook/server-tournaments';
import { recordRefusal } from '../refusals';
import { fileGameOf, GameFiles } from './game-files/game-files';
import { fullRecordOf, GameJoiner } from './planning/game-joiner';
import { lineOf, totalsOf } from './planning/import-report';
import { WhoIsWho, type Identities } from './planning/who-is-who';
import type { FileGame, FilePerson, ImportSource, Upload } from './source/source';
import { ImportedRecords } from './stored/imported-records';
import { StoredGames } from './stored/stored-games';

/** More games than any match has. */
const MOST_GAMES = 100;

function onlyMatchIn({ games, problems }: ImportSource): FileGame {
  if (games.length > MOST_GAMES) throw recordRefusal('several-matches-in-file');
  const unreadable =
    games.find(({ problem }) => problem)?.problem ?? problems.find(({ severity }) => severity === 'error');
  if (unreadable) throw new RefusalError({ kind: 'rule', ...unreadable });
  const found = games.flatMap(({ record }) => record?.unpack() ?? []);
  const [first, opener] = [games[0], found[0]];
  if (first && games.length === 1) return first;
  if (!first || !opener?.game.joinMatches) throw recordRefusal('several-matches-in-file');
  const match = { ...accepted(opener.game.joinMatches(found.map((each) => each.match))), playedOn: first.playedOn };
  return fileGameOf({ ...opener, match }, first.people);
}

/** One recognised name is enough to seat both players, unless the other name is that of a different member. */
function seatsOf(
  game: FileGame,
  identities: Identities,
  { players: [one, other] }: MatchState,
  first: string | undefined,
): BySeat<string> {
  const named = game.people.map((key) => identities.personOf(key));
  const orders: BySeat<string>[] = [
    [one, other],
    [other, one],
  ];
  const fits = (players: BySeat<string>): boolean =>
    named.every(({ id }, seat) => id === players[seat] || !(isMemberId(id) || players.includes(id)));
  const [order, rival] = orders.filter((players) => (first === undefined ? fits(players) : players[0] === first));
  if (!order || rival)
    throw recordRefusal('players-unclear', { first: named[0]?.name ?? '', second: named[1]?.name ?? '' });
  return order;
}

export class AttachFile extends Command<ImportReport> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly fixture: string,
    readonly upload: Upload,
    readonly options: AttachQuery,
  ) {
    super();
  }
}

/** Attaches a game file to the fixture that the arbiter chose, so the file's tags need not identify the game. */
@CommandHandler(AttachFile)
export class AttachFileHandler implements ICommandHandler<AttachFile> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly files: GameFiles,
    private readonly joiner: GameJoiner,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly records: ImportedRecords,
    private readonly stored: StoredGames,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
    private readonly whoIsWho: WhoIsWho,
  ) {}

  async execute({ context, id, fixture, upload, options }: AttachFile): Promise<ImportReport> {
    const variant = upload.options.variant ?? (await this.streams.stateOf(tournament, id))?.variant;
    const source = await this.files.read({ ...upload, options: { ...upload.options, variant } }, () => {});
    const game = onlyMatchIn(source);
    const identities = await this.whoIsWho.identify(source.people, {}, [game.people]);
    const { status, matchId, players } = await this.units.run(context, id, async (unit) => {
      const loaded = await this.tournaments.loadFixture(unit, id, fixture);
      const { match } = loaded;
      accepted(checkRevision(loaded.fixture, options.revision));
      const [stored] = await this.stored.byIds([match.id]);
      const seatedAlike = options.first === undefined || options.first === match.players[0];
      const asStored = { ...game, players: match.players };
      const repeats =
        stored &&
        movesRelation(asStored, stored) === 'equal' &&
        stored.result?.winner === (game.result ?? stored.result)?.winner;
      if (repeats && seatedAlike && !options.reason) {
        const status = (await this.annotate(unit, stored, game)) ? ('annotated' as const) : ('duplicate' as const);
        return { status, matchId: match.id, players: match.players };
      }

      const seats = seatsOf(game, identities, match, options.first);
      await this.attach(unit, match, game, seats, { reason: options.reason, people: source.people });
      await this.tournaments.acceptResult(
        unit,
        { ...loaded, match: await this.matches.load(unit, match.id) },
        'file',
        options.dependents,
      );
      return { status: 'added' as const, matchId: match.id, players: seats };
    });
    const person = await this.people.lookUp(players);
    const planned = { game: { ...game, players, index: 0 }, verdict: { status, choices: [] }, stored: null, matchId };
    return {
      id: null,
      filename: upload.options.filename,
      ...totalsOf([status]),
      reading: source.reading,
      matches: [lineOf(planned, [person(players[0]), person(players[1])], upload.wording)],
      people: [],
      tournaments: [],
      questions: [],
      problems: [],
    };
  }

  /** A file with the same moves may add comments or a review. Returns whether it did. */
  private async annotate(unit: UnitOfWork, stored: StoredGame, { record }: FileGame): Promise<boolean> {
    const [own] = await this.stored.records([stored.id]);
    if (!own || !record?.annotated) return false;
    const offer = {
      importId: null,
      game: { ...stored, playedOn: null },
      record: fullRecordOf(record.unpack().match),
      order: null,
    };
    return this.joiner.join(unit, own, stored, offer);
  }

  private async attach(
    unit: UnitOfWork,
    match: MatchState,
    { record, people: keys, playedOn, event }: FileGame,
    players: BySeat<string>,
    { reason, people }: { reason?: string; people: readonly FilePerson[] },
  ): Promise<void> {
    if (!record) throw recordRefusal('several-matches-in-file');
    const { game, match: read } = record.unpack();
    this.people.doubtAges(
      unit,
      players.filter((_, seat) => people.some(({ key, child }) => child && key === keys[seat])),
    );
    const note = this.texts.note(unit, reason, players);
    const file = { game, read: { ...read, playedOn }, players, notes: this.texts.add(unit, notesOf(read), players) };
    await this.matches.record(unit, match, accepted(attachRecord(match, file, { actor: unit.actor, note }, unit.at)));
    const earlier = (await this.records.matchesOf([record.fingerprint])).get(record.fingerprint);
    if (earlier !== undefined && earlier !== match.id) await this.supersede(unit, earlier);
    this.records.forget(unit, [match.id]);
    this.records.add(unit, {
      fingerprint: record.fingerprint,
      nameless: record.nameless[0],
      matchId: match.id,
      players,
    });
    this.records.nameEvent(unit, match.id, event, players);
  }

  /** The same match, imported earlier on its own, would otherwise count twice. */
  private async supersede(unit: UnitOfWork, id: string): Promise<void> {
    const earlier = await this.matches.load(unit, id);
    if (!isCancelled(earlier)) {
      if (earlier.fixture) throw recordRefusal('file-attached-elsewhere');
      await this.matches.record(unit, earlier, [{ type: 'match.voided', data: { cause: 'superseded' } }]);
    }
    this.records.forget(unit, [id]);
  }
}
