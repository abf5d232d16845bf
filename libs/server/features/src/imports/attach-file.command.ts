import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AttachQuery, ImportReport } from '@scorebook/contracts';
import { attachRecord, checkRevision, isCancelled, tournament, type MatchState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { FoundMatch } from '@scorebook/games';
import { SEATS, type BySeat, type ReadMatch } from '@scorebook/games-core';
import { notesOf } from '../matches/match-records';
import { MatchWriter } from '../matches/match-writer';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted, refusal } from '../platform/refusals';
import { Streams } from '../platform/streams';
import { Texts } from '../platform/texts';
import { TournamentWriter } from '../tournaments/tournament-writer';
import { ImportedRecords } from './imported-records';
import { fingerprintOf, namelessFingerprintOf, reportEntry, reportOf, whyUnreadable } from './found-match';
import { childrenAmong, NameMatcher, spellingsOf } from './name-matcher';
import { readUpload, type Upload } from './read-upload';

/** More games than any match has. */
const MOST_GAMES = 100;

async function onlyMatchIn(upload: Upload, database: Database): Promise<FoundMatch> {
  const matches: FoundMatch[] = [];
  for await (const { found } of readUpload(upload, database)) {
    if (matches.push(...found) > MOST_GAMES) throw refusal('several-matches-in-file');
  }
  const unreadable = matches.map(whyUnreadable).find(Boolean);
  if (unreadable) throw unreadable;
  const [first] = matches;
  if (first && matches.length === 1) return first;
  if (!first?.game.joinMatches) throw refusal('several-matches-in-file');
  return { ...first, match: accepted(first.game.joinMatches(matches.map(({ match }) => match))) };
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

@CommandHandler(AttachFile)
export class AttachFileHandler implements ICommandHandler<AttachFile> {
  constructor(
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly records: ImportedRecords,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly streams: Streams,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  async execute({ context, id, fixture, upload, options }: AttachFile): Promise<ImportReport> {
    const { variant } = (await this.streams.stateOf(tournament, id)) ?? {};
    const found = await onlyMatchIn({ ...upload, variant: upload.variant ?? variant }, this.database);
    const fingerprint = fingerprintOf(found);
    const entry = await this.changes.run(context, id, async (change) => {
      const loaded = await this.tournaments.loadFixture(change, id, fixture);
      const { match } = loaded;
      accepted(checkRevision(loaded.fixture, options.revision));
      const earlier = (await this.records.matchesOf([fingerprint])).get(fingerprint);
      const seatedAlike = options.first === undefined || options.first === match.players[0];
      if (earlier === match.id && seatedAlike && !options.reason)
        return reportEntry(found, { status: 'duplicate', matchId: match.id, players: match.players });

      const players = await this.seat(found.match, match, options.first);
      this.people.doubtAges(change, childrenAmong(players, found.match, change.day));
      const note = this.texts.note(change, options.reason, players);
      const record = {
        game: found.game,
        read: found.match,
        players,
        notes: this.texts.add(change, notesOf(found.match), players),
      };
      const attached = await this.matches.record(
        change,
        match,
        accepted(attachRecord(match, record, { actor: context.actor, note }, change.at)),
      );
      await this.tournaments.acceptResult(change, { ...loaded, match: attached }, 'file', options.dependents);
      if (earlier !== undefined && earlier !== match.id) await this.supersede(change, earlier);
      this.records.forget(change, match.id);
      this.records.add(change, {
        fingerprint,
        nameless: namelessFingerprintOf(found),
        matchId: match.id,
        players,
        tags: found.match.tags,
      });
      return reportEntry(found, { status: 'added', matchId: match.id, players });
    });
    return reportOf(upload, [entry], this.people);
  }

  /** One recognised name is enough to seat both players, unless the other is plainly somebody else's. */
  private async seat(
    read: ReadMatch,
    { players: [one, other] }: MatchState,
    first: string | undefined,
  ): Promise<BySeat<string>> {
    const names = await NameMatcher.for([read], this.people);
    const named = SEATS.map((seat) => names.members(spellingsOf(read, seat)));
    const orders: BySeat<string>[] = [
      [one, other],
      [other, one],
    ];
    const [order, rival] = orders.filter((players) =>
      first === undefined
        ? named.every((ids, seat) => ids.length === 0 || ids.includes(players[seat] ?? ''))
        : players[0] === first,
    );
    if (!order || rival) throw refusal('players-unclear', { first: read.names[0], second: read.names[1] });
    return order;
  }

  /** The same match, imported earlier on its own, would otherwise count twice. */
  private async supersede(change: Change, id: string): Promise<void> {
    const earlier = await this.matches.load(change, id);
    if (!isCancelled(earlier)) {
      if (earlier.fixture) throw refusal('file-attached-elsewhere');
      await this.matches.record(change, earlier, [{ type: 'match.voided', data: { cause: 'superseded' } }]);
    }
    this.records.forget(change, id);
  }
}
