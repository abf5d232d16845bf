import type { Notice } from '@scorebook/contracts';

export class FakeSource extends EventTarget {
  static opened: FakeSource[] = [];
  closed = false;
  onerror = () => {};

  constructor(readonly url: string) {
    super();
    FakeSource.opened.push(this);
  }

  static install() {
    Object.assign(globalThis, { EventSource: FakeSource });
    FakeSource.opened = [];
  }

  static get latest() {
    return FakeSource.opened.at(-1)!;
  }

  get topics() {
    return new URL(this.url, 'http://club').searchParams.get('topics');
  }

  close() {
    this.closed = true;
  }

  ping() {
    this.dispatchEvent(new Event('ping'));
  }

  send(notice: Notice = { type: 'ready', epoch: 'e', position: 1, viewer: null, topics: {} }) {
    this.dispatchEvent(Object.assign(new Event('message'), { data: JSON.stringify(notice) }));
  }
}
