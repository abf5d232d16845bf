import { Injectable } from '@nestjs/common';
import {
  FIDE_SPEEDS,
  fideRatingOf,
  personsIn,
  type Details,
  type FideSpeed,
  type TournamentState,
} from '@scorebook/domain';
import { inStartingOrder, reportNameOf } from '@scorebook/federation';
import { TextEntity, Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';

export type Kept = Pick<Details, 'fideId' | 'outsideRatings'>;

function keyOf(tournament: string, person: string): string {
  return `fide:${tournament}:${person}`;
}

/** Those of the start, unless they were kept under another id or none, as when the id was found only afterwards. */
export function ratingAtStart(kept: Kept | undefined, now: Details | undefined, speed: FideSpeed): number | null {
  if (!now) return null;
  const fitting = kept && (kept.fideId === now.fideId || (kept.fideId === null && kept.outsideRatings.length > 0));
  return fideRatingOf(fitting ? kept : now, speed);
}

/** FIDE's ratings change every month, and a tournament is reported with those of its start. */
@Injectable()
export class StartingRatings {
  constructor(
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  /** Keeps today's FIDE ratings of these people. */
  async take(unit: UnitOfWork, state: TournamentState, persons: readonly string[]): Promise<void> {
    if (state.kind !== 'chess') return;
    const records = await this.people.recordsOf(persons);
    this.keep(
      unit,
      state.id,
      [...records].map(([id, { details }]) => [id, details]),
      state.status !== 'draft',
    );
  }

  /** Nothing is kept for those whom FIDE does not know, unless it is `replacing` what the report had. */
  keep(
    unit: UnitOfWork,
    tournament: string,
    people: readonly (readonly [string, Partial<Kept>])[],
    replacing = false,
  ): void {
    const rows = people.flatMap(([person, { fideId = null, outsideRatings = [] }]) => {
      const kept = { fideId, outsideRatings: outsideRatings.filter(({ source }) => source === 'fide') };
      const known = replacing || fideId !== null || FIDE_SPEEDS.some((speed) => fideRatingOf(kept, speed));
      return known ? { key: keyOf(tournament, person), subjects: [person], value: JSON.stringify(kept) } : [];
    });
    if (rows.length > 0) unit.write(TextEntity, (texts) => texts.insertMany(rows, 'replace'));
  }

  async of(state: TournamentState): Promise<(person: string) => Kept | undefined> {
    const kept = await this.texts.find<Kept>(personsIn(state).map((person) => keyOf(state.id, person)));
    return (person) => kept.get(keyOf(state.id, person));
  }

  /** How FIDE orders chess players of equal rating. Other entrants stay as they were listed. */
  async amongEquals(state: TournamentState): Promise<readonly string[]> {
    if (state.draw !== 'rating' || state.kind !== 'chess' || state.squads) return [];
    const records = await this.people.recordsOf(state.players);
    return inStartingOrder(state.players, (player) => {
      const record = records.get(player);
      return {
        rating: null,
        title: record?.details.title ?? null,
        name: record ? (reportNameOf(record) ?? record.name) : '',
      };
    });
  }
}
