import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, MemberChange, NewMember } from '@scorebook/contracts';
import {
  changeRole,
  distinctRatings,
  givenNameIn,
  isMemberId,
  member,
  nameKey,
  NO_DETAILS,
  refuseDetails,
  type Details,
  type MemberState,
} from '@scorebook/domain';
import { RefusalError } from '@scorebook/games-core';
import { accepted, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { Credentials } from '../identity/credentials';
import { anyIdAndRating } from '../names/details';
import { loadAsAdmin } from '../roster/load-member';
import { MemberRecords } from '../roster/member-records';

function amended(current: Details, name: string, { categories, details, names }: MemberChange, day: string): Details {
  if (details?.born && details.born > day)
    throw new RefusalError(refuseDetails('born-in-future', { born: details.born }).refusal);
  const givenName = names ? givenNameIn(name, names) : current.givenName;
  const shown = anyIdAndRating(current);
  return {
    ...current,
    ...details,
    // What is only sent back as it was read is no new value.
    ...(details?.outsideId === shown.outsideId && { outsideId: current.outsideId }),
    ...(details?.outsideRating === shown.outsideRating && { outsideRating: current.outsideRating }),
    outsideRatings: distinctRatings(details?.outsideRatings ?? current.outsideRatings),
    givenName,
    categories: [...new Set(categories ?? current.categories)],
  };
}

export class AddMember extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewMember,
  ) {
    super();
  }
}

@CommandHandler(AddMember)
export class AddMemberHandler implements ICommandHandler<AddMember> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, request }: AddMember): Promise<Created> {
    const id = randomUUID();
    return this.units.run(context, id, (unit) => {
      unit.record(member, id, [{ type: 'member.joined', data: { role: request.role ?? 'player' } }]);
      const record = { id, name: request.name, details: amended(NO_DETAILS, request.name, request, unit.day) };
      this.records.claimFideIds(unit, [record]);
      this.records.save(unit, [record]);
      return { id };
    });
  }
}

/** An arbiter who kept a player's card must not become an admin when that player does. */
async function letInByLesser(unit: UnitOfWork, { id, letInBy }: MemberState): Promise<boolean> {
  for (const giver of letInBy.filter((each) => each !== id && isMemberId(each)))
    if ((await unit.load(member, giver))?.role !== 'admin') return true;
  return false;
}

export class ChangeMember extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: MemberChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeMember)
export class ChangeMemberHandler implements ICommandHandler<ChangeMember> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
    private readonly records: MemberRecords,
  ) {}

  execute({ context, id, request }: ChangeMember): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const state = await loadAsAdmin(unit, id);
      if (request.role) unit.record(member, id, accepted(changeRole(state, request.role, context.actor)));
      if (request.role === 'admin' && state.role !== 'admin' && (await letInByLesser(unit, state))) {
        unit.record(member, id, [{ type: 'member.access-revoked', data: {} }]);
        this.credentials.revokeAll(unit, id);
      }
      const before = await this.records.get(id);
      const name = request.name ?? before.name;
      // One that only turned the old name round would keep its slip.
      const stale =
        nameKey(name) !== nameKey(before.name) && nameKey(before.details.fideName ?? '') === nameKey(before.name);
      const kept = stale ? { ...before.details, fideName: null } : before.details;
      const after = { id, name, details: amended(kept, name, request, unit.day) };
      if (after.details.fideId !== before.details.fideId) this.records.claimFideIds(unit, [after]);
      if (this.records.recordChanges(unit, before, after)) this.records.save(unit, [after]);
    });
  }
}
