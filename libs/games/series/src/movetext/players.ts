import type { BySeat, Finding } from '@scorebook/games-core';
import { finding, quoted } from './findings';
import type { WrittenGame } from './written';

const USUAL_TAG =
  /^(?:White|Black|P[12]|Event|Source|UTC|Time|Study|Chapter|Scorebook|(?:Site|Date|Round|Result|FEN|SetUp|Variant|Game(?:Type|Id)|ECO|Opening|(?:Sub)?Variation|PlyCount|Annotator|Termination|Mode|Board|Section|Stage|Orientation|Link)$)/i;

/** Where a player's tag is missing, the name may stand in one of another language. */
export function missingPlayers({ tags, line }: WrittenGame, names: BySeat<string | undefined>): Finding[] {
  if (names[0] !== undefined && names[1] !== undefined) return [];
  const unknown = [...tags.keys()].filter((name) => !USUAL_TAG.test(name));
  if (unknown.length === 0) return [];
  const code = names[0] === names[1] ? 'no-players' : 'one-player';
  return [finding(code, { line }, { tags: quoted(unknown.join(', ')) })];
}
