import { Splitter } from './lines';
import { ListFault } from './list-fault';
import { printable, type Field, type ListParser, type OnPlayer, type Written } from './written-player';

const ELEMENT = /<(\w+)\s*(?:\/>|>(?:<!\[CDATA\[(.*?)\]\]>|([^<]*))<\/\1\s*>)/g;
const ENTITY = /&(?:#x([\da-f]{1,5})|#(\d{1,6})|(amp|lt|gt|quot|apos));/gi;
const NAMED: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const OPENING = /^\s*(<\?[^>]*>\s*|<!--[^>]*-->\s*)*<playerslist[\s>/]/;

function decoded(text: string): string {
  return text.replace(ENTITY, (whole, hex?: string, decimal?: string, name?: string) =>
    name ? (NAMED[name] ?? whole) : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );
}

function linesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The list is one flat element for each player, which a pattern reads several times faster than a general parser. */
export class XmlParser implements ListParser {
  combined = false;
  readonly month = null;
  private readonly players = new Splitter('</player>');
  private line = 1;
  private begun = false;

  constructor(private readonly onPlayer: OnPlayer) {}

  take(text: string): void {
    for (const element of this.players.take(text, this.line)) this.read(element);
    if (!this.begun && this.players.rest.length > 1000) this.requireOpening(this.players.rest);
  }

  finish(): void {
    const { rest } = this.players;
    if (!this.begun) this.requireOpening(rest);
    if (/<player[\s>]/.test(rest) || !/<\/playerslist\s*>|<playerslist\s*\/>/.test(rest))
      throw new ListFault('list-cut-off', { line: this.line + linesIn(rest) });
  }

  private requireOpening(text: string): void {
    if (!OPENING.test(text)) throw new ListFault('list-layout-unknown', { start: printable(text) });
  }

  private read(element: string): void {
    if (!this.begun) this.requireOpening(element);
    const line = this.line + linesIn(element.slice(0, element.search(/<player[\s>]/) + 1));
    const written: Written = {};
    ELEMENT.lastIndex = 0;
    for (let found = ELEMENT.exec(element); found; found = ELEMENT.exec(element)) {
      const [field, value] = [found[1] as Field, found[3] ?? ''];
      // A second id means that a player's end is missing.
      if (field === 'fideid' && written.fideid !== undefined) throw new ListFault('list-cut-off', { line });
      written[field] = (found[2] ?? (value.includes('&') ? decoded(value) : value)).trim();
    }
    if (!this.begun)
      this.combined = [written.rating, written.rapid_rating, written.blitz_rating].every((each) => each !== undefined);
    this.begun = true;
    this.line += linesIn(element);
    this.onPlayer(written, line);
  }
}
