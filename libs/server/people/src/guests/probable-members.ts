import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { ProbableMember, ProbableMembers } from '@scorebook/contracts';
import { closestTo, isMemberId, surelyDiffer } from '@scorebook/domain';
import { UnitsOfWork, Views, type CommandContext } from '@scorebook/server-kernel';
import type { Directory, Known } from '../directory/directory';
import { DirectoryReader, inTurns } from '../directory/directory-reader';
import { rememberChoices } from '../directory/identity-choices';
import { MatchHistory, TournamentHistory } from '../history/history';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';
import { MemberRecords } from '../roster/member-records';

const MOST_LISTED = 200;
const MOST_NEAR = 3;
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

function shown({ id, names, born, outsideId, fideId }: Known): ProbableMember['member'] {
  return { id, name: names[0] ?? '', born, outsideId: fideId ?? outsideId };
}

export class ListProbableMembers extends Query<ProbableMembers> {}

/** Worked out on request, so it has the guests of every version and follows each change of the roster. */
@QueryHandler(ListProbableMembers)
export class ListProbableMembersHandler implements IQueryHandler<ListProbableMembers> {
  constructor(
    private readonly directories: DirectoryReader,
    private readonly matches: MatchHistory,
    private readonly tournaments: TournamentHistory,
    private readonly views: Views,
  ) {}

  async execute(): Promise<ProbableMembers> {
    await this.views.current(this.matches.projection, this.tournaments.projection);
    const directory = await this.directories.read();
    const pairs: Pair[] = [];
    await inTurns(directory.everyone, (person) => {
      if (!isMemberId(person.id)) pairs.push(...pairsOf(directory, person));
    });
    const opponents = await this.matches.opponentsOf([...new Set(pairs.map(({ guest }) => guest.id))]);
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

  /** Of the tournaments that have a guest. */
  private async entries(directory: Directory): Promise<Map<Known, Set<string>>> {
    const entries = new Map<Known, Set<string>>();
    await inTurns(await this.tournaments.fieldsWithGuests(), ({ id, players }) => {
      for (const player of players) {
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
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, guest, member }: TellApart): Promise<void> {
    return this.units.run(context, guest, async (unit) => {
      const found = await this.records.find([guest, member]);
      if (found.size < 2 || isMemberId(guest) || !isMemberId(member)) throw peopleRefusal('person-not-found');
      this.people.relyOn(unit, [guest, member]);
      rememberChoices(unit, [{ person: guest, other: member }], null);
    });
  }
}
