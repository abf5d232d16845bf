import { traitsAt } from '@scorebook/domain';
import type { Message } from '@scorebook/messages';
import { noticeText } from '../messages';
import type { Meeting, Names } from './name-reader';
import type { OwnFixture } from './own-fixtures';

export function opponentWords({ opponents }: Pick<Meeting, 'opponents'>, names: Names): string | Message {
  return opponents
    .map((id): string | Message => names.person(id).name ?? noticeText('unnamed'))
    .reduce((first, second) => noticeText('pair', { first, second }));
}

/** The tournament, and the round where the players know their game by it. */
export function occasionWords({ state, fixture }: OwnFixture, names: Names): string | Message {
  const { bracket, anyOrder, continuous } = traitsAt(state, fixture);
  const tournament = names.tournament(state.id);
  const numbered = fixture.section === 'main' && !bracket && !anyOrder && !continuous;
  return numbered ? noticeText('round', { tournament, round: fixture.round }) : tournament;
}

/** The board of a match, or else the player's own page of a tournament. */
export function pagePath({ match, tournament }: { match?: string | null; tournament: string | null }): string {
  return match ? `/match/?id=${match}` : `/my-table/?id=${tournament}`;
}
