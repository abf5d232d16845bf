import { ImportReport, type ImportChoices, type MemberRatings } from '@scorebook/contracts';
import type { Client } from './test-club';

export function pgn(tags: Record<string, string | undefined>, moves: string) {
  const pairs = Object.entries(tags).flatMap(([name, value]) => (value === undefined ? [] : `[${name} "${value}"]\n`));
  return `${pairs.join('')}\n${moves} ${tags.Result ?? '*'}\n\n`;
}

export async function sendFile(client: Client, file: string | Buffer, choices?: ImportChoices, path = 'imports?') {
  const json = Buffer.from(choices ? JSON.stringify(choices) : '');
  const body = Buffer.concat([json, Buffer.from(file)]);
  return ImportReport.parse(await client.call('POST', `${path}&choices=${json.length}`, body));
}

export const statuses = ({ matches }: ImportReport) => matches.map(({ status }) => status);

export async function ratingOf(client: Client, member: string) {
  const [item] = (await client.get<MemberRatings>(`members/${member}/ratings`)).items;
  return { rating: item?.rating, games: item?.games ?? 0 };
}
