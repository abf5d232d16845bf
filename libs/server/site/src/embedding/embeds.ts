import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { EmbedSubject, SiteLook } from '@scorebook/contracts';
import { Database, EventStore } from '@scorebook/event-store';
import { LRUCache } from 'lru-cache';
import { Maker } from '../making/maker';
import { Visitor } from '../making/visitor';
import { siteRefusal } from '../refusals';
import { EmbeddingSiteEntity } from './embedding-site.entity';

const REFRESH_SECONDS = 60;
const KEPT_PAGES = 50;

export interface Embed {
  readonly html: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** The only pages that a frame may hold. They have no script, link or form, and are a visitor's whoever asks. */
@Injectable()
export class Embeds {
  private readonly pages = new LRUCache<string, Promise<string>>({ max: KEPT_PAGES, ttl: 1000 * REFRESH_SECONDS });
  private style?: { readonly text: string; readonly hash: string };

  constructor(
    private readonly database: Database,
    private readonly maker: Maker,
    private readonly store: EventStore,
    private readonly visitor: Visitor,
  ) {}

  async origins(): Promise<string[]> {
    const sites = await this.database.repository(EmbeddingSiteEntity).find({ order: { origin: 'ASC' } });
    return sites.map(({ origin }) => origin);
  }

  async show(subject: EmbedSubject, look: SiteLook): Promise<Embed> {
    const origins = await this.origins();
    if (origins.length === 0 || (await this.visitor.isShutOut())) throw siteRefusal('embedding-off');
    const style = (this.style ??= this.loadStyle());
    const key = JSON.stringify([subject, look, (await this.store.head()).position]);
    const page = this.pages.get(key) ?? this.make(subject, look, style.text);
    if (!this.pages.has(key)) this.pages.set(key, page);
    page.catch(() => this.pages.delete(key));
    const policy = [
      `default-src 'none'`,
      `style-src 'sha256-${style.hash}'`,
      `base-uri 'none'`,
      `form-action 'none'`,
      ['frame-ancestors', ...origins].join(' '),
    ];
    return {
      html: await page,
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': policy.join('; '),
        refresh: String(REFRESH_SECONDS),
      },
    };
  }

  private async make(subject: EmbedSubject, look: SiteLook, style: string): Promise<string> {
    let html = '';
    await this.maker.run({ type: 'embed', subject, look, style }, async ({ bytes }) => {
      html = Buffer.from(bytes).toString();
    });
    return html;
  }

  /** A frame is one request, so it does without the font. */
  private loadStyle(): { text: string; hash: string } {
    const sheet = readFileSync(join(this.maker.publicFolder, 'assets/site.css'), 'utf8');
    const text = sheet.replace(/@font-face\s*\{[^}]*\}/g, '');
    return { text, hash: createHash('sha256').update(text).digest('base64') };
  }
}
