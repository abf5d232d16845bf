import { ARROW_COLOURS, tidyRemarks, type NotedArrow, type Remarks } from './notes';

// Files carry arrows in comments, as lichess and ChessBase do: [%cal Ge2e4] and [%csl Rd5]. A name that is not a letter
// and a digit needs a hyphen, as in [%cal G32-28].
const COMMAND = /\[%c(?:al|sl)\s+([\w,\s-]{1,2000})\]/g;
const ENTRY = /^([GRBY])(?:([a-j]\d)([a-j]\d)|([a-z\d]{1,4})(?:-([a-z\d]{1,4}))?)$/;
const SQUARE = /^[a-j]\d$/;

function letterOf(colour: NotedArrow['colour']): string {
  return colour.charAt(0).toUpperCase();
}

function readEntry(entry: string): NotedArrow | [] {
  const [, letter, square, target, place, end] = ENTRY.exec(entry.trim()) ?? [];
  const [colour, from] = [ARROW_COLOURS.find((each) => letterOf(each) === letter), square ?? place];
  return colour && from ? { from, to: target ?? end ?? from, colour } : [];
}

/** Parts a file's comment into its words and its arrows. */
export function readComment(text = ''): Remarks {
  const arrows = [...text.matchAll(COMMAND)].flatMap(([, list = '']) => list.split(',').flatMap(readEntry));
  return tidyRemarks({ comment: arrows.length > 0 ? text.replace(COMMAND, '').trim() : text, arrows });
}

export function writeComment({ comment = '', arrows = [] }: Remarks): string {
  const rings = arrows.filter(({ from, to }) => from === to).map(({ from, colour }) => letterOf(colour) + from);
  const lines = arrows
    .filter(({ from, to }) => from !== to)
    .map(({ from, to, colour }) => letterOf(colour) + from + (SQUARE.test(from) && SQUARE.test(to) ? '' : '-') + to);
  return [comment, rings.length > 0 && `[%csl ${rings.join()}]`, lines.length > 0 && `[%cal ${lines.join()}]`]
    .filter(Boolean)
    .join(' ');
}
