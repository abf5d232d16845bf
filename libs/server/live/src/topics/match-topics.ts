import type { Topic } from '@scorebook/contracts';
import { idOf, match, phaseOf, scoreOf, type MatchCreated, type MatchEvent, type MatchState } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import type { Streams } from '@scorebook/server-kernel';
import { LRUCache } from 'lru-cache';

const REMEMBERED_MATCHES = 5000;

/** With a game's own facts, these are the course of play. Lists notice them only where they change the score or the phase. */
const PLAY = /^(?!match\.)|^match\.(clock-|dice-|player-ready)/;

const OF_AN_IMPORT = ['match.import-applied', 'match.import-undone'];
const REWRITES = ['match.dated', 'match.ruling-undone', 'match.result-claimed', 'match.record-attached'];

function rewritesHistory({ type, data }: MatchEvent): boolean {
  if (type === 'match.result-entered') return data.note !== null || data.playedOn !== undefined;
  return type === 'match.voided' || REWRITES.includes(type);
}

function isTypedIn({ type, data }: MatchEvent): boolean {
  return type === 'match.result-reported' || (type === 'match.result-entered' && data.byHand === true);
}

function asListed(state: MatchState | null): string {
  return JSON.stringify(state && [phaseOf(state), state.fixture && state.begun, state.games, scoreOf(state)]);
}

function isAgainstTheClock(state: MatchState): boolean {
  return phaseOf(state) === 'play' && state.clock !== null && state.clock.control.type !== 'days';
}

/** What a match's events change besides the match's own page. */
export class MatchTopics {
  private readonly listed = new LRUCache<string, string>({ max: REMEMBERED_MATCHES });

  constructor(private readonly streams: Pick<Streams, 'stateAt'>) {}

  /** `run` is a match's latest events, up to `last`. */
  async of(run: readonly StoredEvent[], last: StoredEvent): Promise<Topic[]> {
    const events = run as readonly unknown[] as readonly MatchEvent[];
    const created = run[0]?.type === 'match.created' ? (run[0].data as MatchCreated) : null;
    // An import brings thousands at once, so its matches are not loaded and its players not told one by one.
    const imported = created && created.origin !== 'online' && !events.some(isTypedIn);
    if (imported || events.some(({ type }) => OF_AN_IMPORT.includes(type))) return ['match', 'history'];
    const history: Topic[] = events.some(rewritesHistory) ? ['history'] : [];
    // The tournament's own events tell the players of a new pairing.
    if (created?.fixture) return ['match', ...history];

    const state = await this.stateAt(last.stream, last.version);
    if (!state) return [];
    const { fixture } = state;
    const players = [...state.players, ...(state.partners ?? [])].filter((player) => player !== null);
    const was = this.listed.get(last.stream) ?? asListed(await this.stateAt(last.stream, last.version - run.length));
    const is = asListed(state);
    this.listed.set(last.stream, is);
    const kinds = isAgainstTheClock(state) ? (['turn'] as const) : (['turn', 'slow-turn'] as const);
    const turns = players.flatMap((player) => kinds.map((kind): Topic => `${kind}:${player}`));
    if (was === is && events.every(({ type }) => PLAY.test(type))) return turns;

    const inTournament: Topic[] = fixture
      ? [`fixtures:${fixture.tournament}`, ...players.map((player): Topic => `seat:${player}`)]
      : [];
    return ['match', ...turns, ...players.map((player): Topic => `player:${player}`), ...inTournament, ...history];
  }

  private stateAt(stream: string, version: number): Promise<MatchState | null> {
    return this.streams.stateAt(match, idOf(stream), { throughVersion: version });
  }
}
