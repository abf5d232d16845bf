import { Injectable } from '@nestjs/common';

export type Order =
  | { readonly type: 'stop' }
  /** A restored club is ready. `firstHash` is null where the present one is empty, and so not worth keeping. */
  | { readonly type: 'swap'; readonly firstHash: string | null };

/** Carries what a page asks of the process itself to whatever runs the club. */
@Injectable()
export class Orders {
  give!: (order: Order) => void;
  readonly given: Promise<Order>;

  constructor() {
    this.given = new Promise((resolve) => (this.give = resolve));
  }
}
