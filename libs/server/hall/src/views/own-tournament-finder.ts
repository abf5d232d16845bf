import { Injectable } from '@nestjs/common';
import { entrantOf, entryOf, teamsOf, tournament, traitsOf, type TournamentState } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { TournamentEntity, TournamentViews } from '@scorebook/server-tournaments';
import { Raw } from 'typeorm';

/** The final standing is still of interest on the way home. */
const SHOWN_AFTER_MS = 12 * 60 * 60 * 1000;
const NEWEST = 20;

/** States never change, so each is searched once, however many phones ask. */
const seatedIn = new WeakMap<TournamentState, ReadonlySet<string | null>>();

function hasOpenFixture(state: TournamentState, player: string): boolean {
  const seated =
    seatedIn.get(state) ??
    new Set(state.fixtures.filter(({ status }) => status === 'open').flatMap((fixture) => fixture.seated ?? []));
  seatedIn.set(state, seated);
  return [player, ...teamsOf(state, player)].some((each) => seated.has(each));
}

function concerns(state: TournamentState, player: string): boolean {
  const entered = entryOf(state, player) !== undefined || teamsOf(state, player).length > 0;
  if (state.finishedAt !== null) return entered && Date.now() - Date.parse(state.finishedAt) < SHOWN_AFTER_MS;
  if (traitsOf(state).openEntry) return true;
  if (state.status === 'draft') return state.rules.checkIn;
  // Paired rounds have room for any late-comer; other formats seldom have.
  return (
    entered || state.expected.some((each) => each.player === player) || (state.rules.checkIn && traitsOf(state).paired)
  );
}

function isListed(state: TournamentState, person: string): boolean {
  const player = entrantOf(state, person);
  return (
    entryOf(state, player) !== undefined ||
    teamsOf(state, player).length > 0 ||
    state.expected.some((each) => each.player === player)
  );
}

/** An entrant of an event sees only their own sections, and anyone else is invited once. */
function withoutOtherSections(states: readonly TournamentState[], person: string): TournamentState[] {
  return states.filter((state) => {
    if (!state.section || isListed(state, person)) return true;
    const siblings = states.filter(({ section }) => section?.congress === state.section?.congress);
    if (siblings.some((each) => isListed(each, person))) return false;
    return state.status !== 'draft' || siblings.find(({ status }) => status === 'draft') === state;
  });
}

/** Lower comes first: a table to go to, then what is running, then what is to come. */
function urgency(state: TournamentState, player: string): number {
  if (state.status !== 'running') return state.status === 'draft' ? 3 : 4;
  if (!hasOpenFixture(state, player)) return 2;
  return traitsOf(state).anyOrder ? 1 : 0;
}

/** The ids of those that a person plays in, has just finished, or may register for, the most pressing first. */
export function ownTournaments(current: readonly TournamentState[], person: string): string[] {
  const own = withoutOtherSections(
    current.filter((state) => concerns(state, entrantOf(state, person))),
    person,
  );
  const lastFinished = own
    .flatMap(({ finishedAt }) => finishedAt ?? [])
    .sort()
    .at(-1);
  return own
    .filter(({ finishedAt }) => finishedAt === null || finishedAt === lastFinished)
    .sort((a, b) => urgency(a, entrantOf(a, person)) - urgency(b, entrantOf(b, person)))
    .map(({ id }) => id);
}

@Injectable()
export class OwnTournamentFinder {
  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
    private readonly tournaments: TournamentViews,
  ) {}

  /** The tournaments that may concern anybody now, the newest first. */
  async current(): Promise<TournamentState[]> {
    await this.tournaments.current();
    const rows = await this.database.repository(TournamentEntity).pick(['id'], {
      where: [
        { summary: Raw((summary) => `CAST(${summary} AS json) ->> 'status' <> 'finished'`) },
        { id: Raw((id) => `${id} IN (SELECT id FROM tournaments ORDER BY position DESC LIMIT ${NEWEST})`) },
      ],
      order: { position: 'DESC' },
    });
    // The latest states, since an earlier one would have to be folded from its beginning.
    const states = await Promise.all(rows.map(({ id }) => this.find(id)));
    return states.filter((state) => state !== null);
  }

  async find(id: string): Promise<TournamentState | null> {
    const state = await this.streams.stateOf(tournament, id);
    return state?.status === 'discarded' ? null : state;
  }
}
