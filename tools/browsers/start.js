// The first script of a page. Every browser has to be able to read it, so it is ES5. `TEXTS` and `POLYFILLS` come from the build.
(function () {
  var RETRY_MS = 3000;
  var root = document.documentElement;

  /** As `preferredLanguage` chooses it. */
  function language() {
    var tags = [].concat(navigator.languages || navigator.language);
    try {
      tags.unshift(localStorage.getItem('scorebook.language'));
    } catch (_blocked) {
      // The browser's own languages are left.
    }
    for (var at = 0; at < tags.length; at++) {
      var code = String(tags[at]).toLowerCase().split('-')[0];
      if (Object.keys(TEXTS).indexOf(code) >= 0) return code;
    }
    return 'en';
  }

  root.lang = language();
  var text = TEXTS[root.lang];

  function add(parent, tag, words) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = words;
    return element;
  }

  // These came with Safari 15, Chrome 104 and Firefox 91.
  var styles = window.CSS && CSS.supports && CSS.supports('(aspect-ratio: 1) and (scale: 1)');
  if (!styles || !new Error('', { cause: true }).cause) {
    // The rest of the page becomes hidden text, so none of its scripts runs and a personal link stays unused.
    document.write('<title>Scorebook</title><body><main id="too-old"></main><plaintext hidden>');
    var notice = document.getElementById('too-old');
    notice.style.cssText = 'display:block;max-width:30em;margin:3em auto;padding:0 1em;font:18px/1.5 sans-serif';
    add(notice, 'h1', text.tooOld).style.cssText = 'font-size:1.3em;line-height:1.3';
    add(notice, 'p', text.remedy);
    return;
  }

  // Written, so that it runs before the page's other scripts.
  if (POLYFILLS && !([].toSorted && AbortSignal.timeout && window.structuredClone && window.HTMLDialogElement))
    document.write('<script src="' + POLYFILLS + '"><' + '/script>');

  var failed = false;

  /** The app takes this place away once it has its own text. */
  function place() {
    return document.getElementById('starting');
  }

  function reload() {
    location.reload();
  }

  function show() {
    var shown = place();
    if (!shown) return;
    shown.textContent = '';
    shown.setAttribute('aria-busy', String(!failed));
    add(shown, 'p', failed ? text.failed : text.loading);
    if (failed) add(shown, 'button', text.retry).onclick = reload;
  }

  function reloadOnceServed(address) {
    function again() {
      reloadOnceServed(address);
    }
    setTimeout(function () {
      if (!place()) return;
      fetch(address, { method: 'HEAD', cache: 'no-store' }).then(function (answer) {
        if (!answer.ok) again();
        else if (place()) reload();
      }, again);
    }, RETRY_MS);
  }

  function fail(event) {
    var script = event.target.tagName === 'SCRIPT' && event.target.src;
    if (failed || !(script || event.target === window)) return;
    failed = true;
    show();
    if (script) reloadOnceServed(script);
  }

  addEventListener('error', fail, true);
  document.addEventListener('readystatechange', show, { once: true });
})();
