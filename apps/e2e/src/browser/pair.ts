import type { GameChoice, Match } from '@scorebook/contracts';
import type { Page } from 'playwright-core';
import { PHONE, type openHall } from './hall';

/** Anna on a phone and Béla on a laptop, signed in for the tests of one file. */
export function seatPair(hall: ReturnType<typeof openHall>) {
  const pair = {
    anna: undefined as unknown as Page,
    bela: undefined as unknown as Page,
    players: [] as string[],

    /** Arranges a match in which Anna moves first, and opens it for both. */
    async open(choice: GameChoice): Promise<string> {
      const { id } = await hall.api<Match>('POST', 'matches', { ...choice, players: pair.players });
      await Promise.all([pair.anna, pair.bela].map((page) => page.goto(`/match/?id=${id}`)));
      return id;
    },

    /** Plays moves through the API, where they are not what is tested. */
    async play(id: string, moves: string): Promise<void> {
      for (const move of moves.split(' ')) {
        const { toAct: player, version } = await hall.api<Match>('GET', `matches/${id}`);
        await hall.api('POST', `matches/${id}/actions`, { player, version, action: { type: 'move', move } });
      }
    },
  };

  beforeAll(async () => {
    pair.players = [await hall.addMember('Anna'), await hall.addMember('Béla')];
    pair.anna = await hall.signIn(pair.players[0]!, PHONE);
    pair.bela = await hall.signIn(pair.players[1]!);
  });
  return pair;
}
