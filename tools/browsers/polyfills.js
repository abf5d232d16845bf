// What the pages use and the oldest supported browsers lack.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.array.find-last.js';
import 'core-js/modules/es.array.find-last-index.js';
import 'core-js/modules/es.array.to-reversed.js';
import 'core-js/modules/es.array.to-sorted.js';
import 'core-js/modules/es.array.to-spliced.js';
import 'core-js/modules/es.array.with.js';
import 'core-js/modules/es.object.has-own.js';
import 'core-js/modules/es.string.at-alternative.js';
import 'core-js/modules/es.typed-array.at.js';
import 'core-js/modules/es.typed-array.find-last.js';
import 'core-js/modules/es.typed-array.find-last-index.js';
import 'core-js/modules/es.typed-array.to-reversed.js';
import 'core-js/modules/es.typed-array.to-sorted.js';
import 'core-js/modules/es.typed-array.with.js';
import 'core-js/modules/web.structured-clone.js';
import dialogs from 'dialog-polyfill';

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

AbortSignal.prototype.throwIfAborted ??= function () {
  if (this.aborted) throw new DOMException('The operation was aborted.', 'AbortError');
};

if (!window.HTMLDialogElement)
  HTMLElement.prototype.showModal = function () {
    // This gives the element a `showModal` of its own.
    dialogs.forceRegisterDialog(this);
    this.showModal();
  };
