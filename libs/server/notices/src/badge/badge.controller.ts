import { Controller } from '@nestjs/common';
import type { OwnNotices } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { LiveViews } from '@scorebook/server-live';
import { NoticesView } from './notices.view';

@Controller()
export class BadgeController {
  constructor(
    private readonly view: NoticesView,
    private readonly views: LiveViews,
  ) {
    views.offer(view);
  }

  @Route('GET /notices')
  list(@Context() { actor }: CommandContext): Promise<OwnNotices> {
    return this.views.read(this.view, undefined, actor.id);
  }
}
