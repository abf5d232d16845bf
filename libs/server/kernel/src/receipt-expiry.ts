import { Injectable } from '@nestjs/common';
import { EventStore } from '@scorebook/event-store';
import type { BackgroundJob } from './features/feature';

@Injectable()
export class ReceiptExpiry implements BackgroundJob {
  constructor(private readonly store: EventStore) {}

  async tidy(): Promise<void> {
    await this.store.expireReceipts();
  }
}
