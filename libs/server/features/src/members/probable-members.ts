import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ProbableMember, ProbableMembers } from '@scorebook/contracts';
import { closestTo, guestId, isMemberId, surelyDiffer, type Standing } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { MATCHES } from '../matches/matches.projection';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { refusal } from '../platform/refusals';
import { Views } from '../platform/views';
import { TOURNAMENTS } from '../tournaments/tournaments.projection';
import type { Directory, Known } from './directory';
import { DirectoryReader, inTurns } from './directory-reader';
import { rememberChoices } from './identity-choices';
import { MemberRecords } from './member-records';

const MOST_LISTED = 200;
const MOST_NEAR = 3;
const AT_ONCE = 250;
const LIKELIEST_FIRST: readonly ProbableMember['by'][] = ['id', 'remembered', 'name', 'near'];

interface Pair {
  readonly guest: Known;
  readonly member: Known;
  readonly by: ProbableMember['by'];
}

function pairsOf(directory: Directory, guest: Known): Pair[] {
  const as = (by: Pair['by'], members: readonly Known[]): Pair[] =>
    members.flatMap((member) => (directory.saidToDiffer(guest, member) ? [] : { guest, member, by }));
  const { by, fits, others } = directory.members.identify(guest);
  const remembered = directory.remembered(guest);
  const tiers = [
    as('remembered', remembered && isMemberId(remembered.id) ? [remembered] : []),
    as(by, closestTo(guest, fits)),
    // The club's own number beside a federation's kept them apart on import.
    as(
      'name',
      others.filter((member) => !surelyDiffer(guest, member)),
    ),
  ];
  return tiers.find(({ length }) => length > 0) ?? as('near', directory.members.near(guest)).slice(0, MOST_NEAR);
}

function shown({ id, names, born, outsideId }: Known): ProbableMember['member'] {
  return { id, name: names[0] ?? '', born, outsideId };
}

export class ListProbableMembers extends Query<ProbableMembers> {}

/** Worked out on request, so it has the guests of every version and follows each change of the roster. */
@QueryHandler(ListProbableMembers)
export class ListProbableMembersHandler implements IQueryHandler<ListProbableMembers> {
  constructor(
    private readonly database: Database,
    private readonly directories: DirectoryReader,
    private readonly views: Views,
  ) {}

  async execute(): Promise<ProbableMembers> {
    await this.views.current(MATCHES, TOURNAMENTS);
    const directory = await this.directories.read();
    const pairs: Pair[] = [];
    await inTurns(this.database, directory.everyone, (person) => {
      if (!isMemberId(person.id)) pairs.push(...pairsOf(directory, person));
    });
    const opponents = await this.opponentsOf([...new Set(pairs.map(({ guest }) => guest.id))]);
    const entries = await this.entries(directory);
    // Two who have played each other, or in one tournament, are two people.
    const areTwo = ({ guest, member }: Pair): boolean =>
      (opponents.get(guest.id) ?? []).some((id) => directory.get(id) === member) ||
      [...(entries.get(guest) ?? [])].some((tournament) => entries.get(member)?.has(tournament));
    const open = pairs
      .filter((pair) => !areTwo(pair))
      .map((pair) => ({ ...pair, games: opponents.get(pair.guest.id)?.length ?? 0 }))
      .sort((a, b) => LIKELIEST_FIRST.indexOf(a.by) - LIKELIEST_FIRST.indexOf(b.by) || b.games - a.games);
    return {
      items: open
        .slice(0, MOST_LISTED)
        .map((each) => ({ ...each, guest: shown(each.guest), member: shown(each.member) })),
      total: open.length,
    };
  }

  /** One for each match. */
  private async opponentsOf(ids: readonly string[]): Promise<Map<string, string[]>> {
    const found = new Map<string, string[]>();
    for (let at = 0; at < ids.length; at += AT_ONCE) {
      const rows = await this.database.query<{ id: string; opponents: string[] }>(
        `SELECT id, array_agg(opponent) AS opponents FROM (
           SELECT first_player AS id, second_player AS opponent FROM matches WHERE first_player = ANY($1)
           UNION ALL SELECT second_player, first_player FROM matches WHERE second_player = ANY($1)) played GROUP BY id`,
        [ids.slice(at, at + AT_ONCE)],
      );
      for (const { id, opponents } of rows) found.set(id, opponents);
      await this.database.giveWay();
    }
    return found;
  }

  /** Of the tournaments that have a guest. */
  private async entries(directory: Directory): Promise<Map<Known, Set<string>>> {
    const rows = await this.database.query<{ id: string; standings: string }>(
      `SELECT id, standings FROM tournaments WHERE strpos(standings, $1) > 0`,
      [guestId('')],
    );
    const entries = new Map<Known, Set<string>>();
    await inTurns(this.database, rows, ({ id, standings }) => {
      for (const { player } of JSON.parse(standings) as Standing[]) {
        const person = directory.get(player);
        if (person) entries.set(person, (entries.get(person) ?? new Set<string>()).add(id));
      }
    });
    return entries;
  }
}

export class TellApart extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly guest: string,
    readonly member: string,
  ) {
    super();
  }
}

@CommandHandler(TellApart)
export class TellApartHandler implements ICommandHandler<TellApart> {
  constructor(
    private readonly changes: Changes,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, guest, member }: TellApart): Promise<void> {
    return this.changes.run(context, guest, async (change) => {
      const found = await this.records.find([guest, member]);
      if (found.size < 2 || isMemberId(guest) || !isMemberId(member)) throw refusal('person-not-found');
      this.people.relyOn(change, [guest, member]);
      rememberChoices(change, [{ person: guest, other: member }], null);
    });
  }
}
