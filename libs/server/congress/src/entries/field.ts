import { Injectable } from '@nestjs/common';
import { refuseForCongress, speedOfSection, type CongressState, type Section } from '@scorebook/congress';
import { isMemberId, outsideRatingOf, streamOf, tournament, type Details } from '@scorebook/domain';
import { accepted, Texts, type UnitOfWork } from '@scorebook/server-kernel';
import { TournamentRatings } from '@scorebook/server-tournaments';
import { CongressWriter } from '../set-up/congress-writer';

export interface Field {
  readonly congress: CongressState;
  readonly sections: readonly Section[];
}

/** The first of `sources` that has an outside rating gives it. */
export type Rate = (section: Section, player: string, ...sources: readonly Details[]) => number | null;

export function sectionIn({ sections }: Field, id: string): Section {
  return sections.find((each) => each.tournament === id) ?? accepted<Section>(refuseForCongress('section-not-found'));
}

/** Someone without a rapid or blitz rating plays under their standard one. */
export function outsideRatingIn(section: Section, details: Details): number | null {
  const { kind } = section.state;
  const stated = { ...details, outsideRating: null };
  return outsideRatingOf(stated, kind, speedOfSection(section)) ?? outsideRatingOf(details, kind, 'standard');
}

/** An event with the states of its sections. A command that has read it is decided again if any of them changes. */
@Injectable()
export class Fields {
  constructor(
    private readonly congresses: CongressWriter,
    private readonly ratings: TournamentRatings,
    private readonly texts: Texts,
  ) {}

  async load(unit: UnitOfWork, id: string): Promise<Field> {
    const congress = await this.congresses.load(unit, id);
    const names = await this.texts.find<string>(congress.sections.map((each) => streamOf(tournament, each.tournament)));
    const sections: Section[] = [];
    for (const terms of congress.sections) {
      const state = await unit.load(tournament, terms.tournament);
      const name = names.get(streamOf(tournament, terms.tournament)) ?? '';
      if (state && state.status !== 'discarded') sections.push({ ...terms, state, name });
    }
    return { congress, sections };
  }

  /** The club's own rating stands in for a member who has none from outside. */
  async rater({ sections }: Field, players: readonly string[]): Promise<Rate> {
    const members = players.filter(isMemberId);
    const club = new Map<string, Map<string, number>>();
    for (const { state } of members.length > 0 ? sections : [])
      club.set(state.id, await this.ratings.forSeeding({ ...state, fixtures: [], draw: 'rating' }, members));
    return (section, player, ...sources) =>
      sources.map((details) => outsideRatingIn(section, details)).find((rating) => rating !== null) ??
      club.get(section.tournament)?.get(player) ??
      null;
  }
}
