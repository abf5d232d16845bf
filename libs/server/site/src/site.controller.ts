import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, StreamableFile } from '@nestjs/common';
import type { SiteQuery } from '@scorebook/contracts';
import { Route } from '@scorebook/server-kernel';
import { Maker } from './making/maker';
import { Sites } from './making/sites';
import { MOST_GAMES_IN_ZIP, zipOf } from './output/site-zip';

@Controller()
export class SiteController {
  constructor(
    private readonly maker: Maker,
    private readonly sites: Sites,
  ) {}

  @Route('GET /verifier')
  async verifier(): Promise<StreamableFile> {
    return new StreamableFile(await readFile(join(this.maker.publicFolder, 'verify.html')), {
      type: 'application/octet-stream',
      disposition: 'attachment; filename="scorebook-verifier.html"',
    });
  }

  @Route('GET /site/download')
  async download({ tournament, congress, confirm, ...look }: SiteQuery): Promise<StreamableFile> {
    const order = {
      look,
      scope: { tournament, congress },
      consent: confirm === 'public',
      mostGames: MOST_GAMES_IN_ZIP,
    };
    const zip = await zipOf((sink) => this.sites.make(order, sink));
    return new StreamableFile(zip, { type: 'application/zip', disposition: 'attachment; filename="site.zip"' });
  }
}
