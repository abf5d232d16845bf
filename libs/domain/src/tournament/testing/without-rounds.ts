import {
  answerChallenge,
  makeChallenge,
  openChallenges,
  passLadderTime,
  setPlaying,
  standingsOf,
  tickArena,
} from '../../index';
import { NOBODY, type Event } from './event';

const DAY_MS = 24 * 60 * 60 * 1000;

function onLadder(event: Event, pick: number) {
  const as = (id: string) => ({ id, role: 'player' }) as const;
  const waiting = openChallenges(event.state).find(({ fixture }) => fixture === null);
  if (pick % 5 === 0) {
    event.now += (pick % 40) * DAY_MS;
    event.must({ ok: true, value: passLadderTime(event.decision, NOBODY) });
  } else if (waiting) {
    const answer = { answer: pick % 5 === 1 ? 'refuse' : 'accept' } as const;
    event.attempt(answerChallenge(event.decision, as(waiting.defender), waiting.number, answer));
  } else {
    const rungs = standingsOf(event.state).map(({ player }) => player);
    const challenger = 1 + (pick % (rungs.length - 1));
    const players = [rungs[challenger]!, rungs[Math.max(0, challenger - 1 - (pick % 3))]!] as const;
    event.attempt(makeChallenge(event.decision, as(players[0]), { players }));
  }
}

function inArena(event: Event, pick: number) {
  const { players } = event.state;
  if (pick % 5 === 0) {
    const request = { player: players[pick % players.length]!, playing: pick % 2 === 0, rating: null };
    event.attempt(setPlaying(event.decision, request));
  } else {
    const now = (event.now += (pick % 400) * 1000);
    event.must({ ok: true, value: tickArena(event.decision, [], { now, steadyNow: now, upSince: 0 }) });
  }
}

/** One step of what brings games about in each format that has no rounds. `pick` chooses among the possible ones. */
export const STEPS_WITHOUT_ROUNDS: Readonly<Record<string, (event: Event, pick: number) => void>> = {
  ladder: onLadder,
  arena: inArena,
};
