const { default: Sequencer } = require('@jest/test-sequencer');

/** Each takes about a minute or more. */
const LONG =
  /[/\\]((access|package|phones|kept-results|dispute|wrong-result|clocks|tabs)\.browser|(damage|command-line|bundle)\.service|real-file\.db)\./;

/** On a clean checkout jest goes by a file's size, and a short file that runs long would be left to run alone at the end. */
module.exports = class extends Sequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    return [...sorted.filter(({ path }) => LONG.test(path)), ...sorted.filter(({ path }) => !LONG.test(path))];
  }
};
