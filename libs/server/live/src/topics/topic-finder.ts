import { Injectable } from '@nestjs/common';
import type { Topic } from '@scorebook/contracts';
import { idOf, tournament, type Actor, type TournamentEvent } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import { Streams } from '@scorebook/server-kernel';
import { audienceOf, audiencesOf, People } from '@scorebook/server-people';
import { MatchTopics } from './match-topics';
import { seatTopics } from './seat-topics';

/** A topic as one audience knows it, since even the news of a draft or of a new password is not for everyone. */
export type Channel = `${string} ${Topic}`;

export function publicChannel(topic: Topic): Channel {
  return `anyone ${topic}`;
}

export function channelsFor(viewer: Actor | null, topic: Topic): Channel[] {
  return (audiencesOf(viewer) ?? ['anyone', 'arbiters', 'admins']).map((audience): Channel => `${audience} ${topic}`);
}

export function topicOf(channel: Channel): Topic {
  return channel.slice(channel.indexOf(' ') + 1) as Topic;
}

/** What follows from the event alone. `club` is for whatever may change any answer. */
function plainTopics({ stream, type }: StoredEvent): Topic[] {
  const id = idOf(stream);
  if (type === 'member.joined') return ['member'];
  if (type === 'club.backup-taken') return [];
  switch (stream.slice(0, -id.length - 1)) {
    case 'match':
      return [];
    case 'review':
      return [`review:${id}`];
    case 'tournament':
      return ['tournament', `tournament:${id}`];
    case 'prizes':
      return [`tournament:${id}`];
    case 'season':
      return ['season'];
    case 'import':
      return ['import'];
    default:
      return ['club'];
  }
}

function plainChannels(event: StoredEvent): Channel[] {
  const audience = audienceOf(event);
  const audiences = audience === 'anyone' || audience === 'arbiters' ? [audience] : [audience, 'admins'];
  const topics = plainTopics(event);
  const channels = audiences.flatMap((each) => topics.map((topic): Channel => `${each} ${topic}`));
  // Officials' screens are few, and many of them list members or tell of backups.
  return ['member.joined', 'club.backup-taken'].includes(event.type) ? [...channels, 'arbiters club'] : channels;
}

export function byStream(events: readonly StoredEvent[]): Map<string, StoredEvent[]> {
  const runs = new Map<string, StoredEvent[]>();
  for (const event of events) if (!runs.get(event.stream)?.push(event)) runs.set(event.stream, [event]);
  return runs;
}

/** Works out what a stretch of the log has changed. */
@Injectable()
export class TopicFinder {
  private readonly matches: MatchTopics;

  constructor(
    private readonly people: People,
    private readonly streams: Streams,
  ) {
    this.matches = new MatchTopics(streams);
  }

  async channelsOf(events: readonly StoredEvent[]): Promise<Set<Channel>> {
    const channels = new Set<Channel>();
    const newcomers = events.filter(({ type }) => type === 'member.joined').map(({ stream }) => idOf(stream));
    if (newcomers.length > 0 && (await this.people.mayChangeOtherNames(newcomers))) channels.add(publicChannel('club'));
    for (const run of byStream(events).values()) {
      const distinct = new Map(run.map((event) => [event.type, event]));
      for (const channel of [...distinct.values()].flatMap(plainChannels)) channels.add(channel);
      for (const topic of await this.topicsOfState(run)) channels.add(publicChannel(topic));
    }
    return channels;
  }

  private async topicsOfState(run: readonly StoredEvent[]): Promise<Topic[]> {
    const last = run.at(-1);
    if (last?.stream.startsWith('match:')) return this.matches.of(run, last);
    const state = last?.stream.startsWith('tournament:') && (await this.streams.stateOf(tournament, idOf(last.stream)));
    return state ? seatTopics(state, run as readonly unknown[] as readonly TournamentEvent[]) : [];
  }
}
