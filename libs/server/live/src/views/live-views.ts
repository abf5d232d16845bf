import { Injectable } from '@nestjs/common';
import type { ViewName, ViewPosition } from '@scorebook/contracts';
import { EventStore } from '@scorebook/event-store';
import type { Listener } from '../stream/listener';
import { Changes } from '../topics/changes';
import type { LiveView } from './live-view';
import { ViewKeeper } from './view-keeper';

/** The views that features offer, and the keepers of those that some page shows. */
@Injectable()
export class LiveViews {
  private readonly offered = new Map<string, LiveView>();
  private readonly keepers = new Map<ViewName, ViewKeeper>();

  constructor(
    private readonly changes: Changes,
    private readonly store: EventStore,
  ) {}

  offer(view: LiveView): void {
    this.offered.set(view.kind, view);
  }

  /** For the view's route. */
  read<Value extends object>(view: LiveView<Value>, id?: string, viewer = ''): Promise<Value & ViewPosition> {
    const name = (id === undefined ? view.kind : `${view.kind}:${id}`) as ViewName;
    return this.keeperOf(view, name).read(viewer) as Promise<Value & ViewPosition>;
  }

  /** A name that is unknown, or not for this viewer, is passed over: a stream is shared by tabs, and must serve the others. */
  subscribe(name: string, viewer: string | undefined, listener: Listener): void {
    const [, kind = '', id] = /^(\w+)(:[\w-]+)?$/.exec(name) ?? [];
    const view = this.offered.get(kind);
    const owner = view?.personal ? viewer : id ? undefined : '';
    if (view && owner !== undefined) this.keeperOf(view, name as ViewName).subscribe(owner, listener);
  }

  private keeperOf(view: LiveView, name: ViewName): ViewKeeper {
    const { changes, store, keepers } = this;
    const keeper =
      keepers.get(name) ?? new ViewKeeper(view, name, { changes, store, onIdle: () => void keepers.delete(name) });
    keepers.set(name, keeper);
    return keeper;
  }
}
