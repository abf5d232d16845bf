import type { Recognised } from '@scorebook/games';
import type { MatchReader, ReadOptions, Section, SectionReading } from '@scorebook/games-core';
import type { AuditPool } from './audit-pool';
import type { SectionAnswer } from './audit-section';
import { audited, type AuditedMatch } from './audited-match';

/** Text that has no place to cut is not held beyond this. */
const LONGEST_SECTION = 1_000_000;

/** Sections that may wait for an earlier one to be printed. */
const SECTIONS_PER_THREAD = 8;

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/**
 * Reads the text of one file, and splits it into sections for the threads. A split may fall inside a game, such as in a
 * comment that quotes one; the thread that reads up to it then answers null. From there on, and for the file's end,
 * the main thread reads alone. So the matches are the same as a single reader's, and in the same order.
 */
export class AuditReader {
  private readonly sent: { readonly section: Section; readonly answer: Promise<SectionAnswer> }[] = [];
  private unsent = '';
  private unsentLine = 1;
  private gamesBefore = 0;
  private alone: MatchReader | undefined;

  constructor(
    private readonly recognised: Recognised,
    private readonly options: ReadOptions,
    private readonly pool: AuditPool | undefined,
  ) {}

  async read(text: string, last: boolean): Promise<AuditedMatch[]> {
    const { game } = this.recognised;
    this.unsent += text;
    const shared = this.alone ? [] : await this.share(last);
    if (!this.alone) return shared;
    const own = [...this.alone.push(this.unsent), ...(last ? this.alone.end() : [])];
    this.unsent = '';
    return [...shared, ...own.map((match) => audited(game.kind, match, this.gamesBefore))];
  }

  private async share(last: boolean): Promise<AuditedMatch[]> {
    const { pool, recognised } = this;
    const { sections } = recognised.format;
    if (pool && sections) while (this.sendSection(pool, sections));
    const goesOn = pool && sections && !last && this.unsent.length <= LONGEST_SECTION;
    const matches: AuditedMatch[] = [];
    for (let first; this.sent.length > (goesOn ? pool.size * SECTIONS_PER_THREAD : 0) && (first = this.sent[0]);) {
      const answer = await first.answer;
      if (!answer) {
        this.readOnAlone();
        return matches;
      }
      this.sent.shift();
      for (const match of answer) matches.push(audited(match.kind, match, this.gamesBefore));
      this.gamesBefore += answer.reduce((sum, { games }) => sum + games.length, 0);
    }
    if (!goesOn) this.readOnAlone();
    return matches;
  }

  private sendSection(pool: AuditPool, { nextCut, lookahead }: SectionReading): boolean {
    const { unsent, options, recognised } = this;
    const cut = nextCut(unsent, pool.sectionLength);
    if (cut < 0 || cut + lookahead > unsent.length) return false;
    const section = {
      text: unsent.slice(0, cut),
      ahead: unsent.slice(cut, cut + lookahead),
      firstLine: this.unsentLine,
    };
    const job = { kind: recognised.game.kind, formatId: recognised.format.id, options, section };
    this.sent.push({ section, answer: pool.read(job) });
    this.unsent = unsent.slice(cut);
    this.unsentLine += countLines(section.text);
    return true;
  }

  /** Takes back the sections that have not been answered. */
  private readOnAlone(): void {
    const sections = this.sent.splice(0).map(({ section }) => section);
    const firstLine = sections[0]?.firstLine ?? this.unsentLine;
    this.unsent = sections.map(({ text }) => text).join('') + this.unsent;
    this.alone = this.recognised.format.reader({ ...this.options, firstLine });
  }
}
