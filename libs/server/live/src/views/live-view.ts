import type { Topic } from '@scorebook/contracts';

/** A view that is worked out once per change, and sent to the pages that show it. */
export interface LiveView<Value extends object = object> {
  /** Its name in a stream's `views`. That of a personal view may be followed by a colon and an id. */
  readonly kind: string;
  /** Each member has their own, and a visitor has none. Any other view must hold only what every reader may see. */
  readonly personal: boolean;
  /** For a small view that boards show too, which are spared the script that applies a difference. */
  readonly sentWhole?: boolean;
  /** Besides `club`, which every view follows. `viewer` is empty for a view that is not personal. */
  follows(id: string | undefined, viewer: string): Topic[];
  /** Does the work that these viewers share, and gives the cheap step that remains for each. */
  read(id: string | undefined, viewers: readonly string[]): Promise<(viewer: string) => Value>;
}
