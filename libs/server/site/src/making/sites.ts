import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { SiteLook, SiteScope } from '@scorebook/contracts';
import { siteRefusal } from '../refusals';
import { Maker, type Sink } from './maker';
import { Visitor } from './visitor';

export interface SiteOrder {
  readonly look: SiteLook;
  readonly scope: SiteScope;
  /** That the pages may be public although the club requires sign-in. */
  readonly consent: boolean;
  readonly mostGames?: number;
}

@Injectable()
export class Sites {
  constructor(
    private readonly maker: Maker,
    private readonly visitor: Visitor,
  ) {}

  /** Gives the sink one file at a time. Any refusal comes before the first. */
  async make({ consent, ...order }: SiteOrder, sink: Sink): Promise<void> {
    if (!consent && (await this.visitor.isShutOut())) throw siteRefusal('site-needs-consent');
    await this.maker.run({ type: 'site', ...order }, sink);
    const folder = this.maker.publicFolder;
    for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
      const file = join(entry.parentPath, entry.name);
      if (entry.isFile())
        await sink({ path: relative(folder, file).split(sep).join('/'), bytes: await readFile(file) });
    }
  }
}
