import { BLANK_MEMORY, chainFrom, type DiceMemory } from '@scorebook/dice/browser';
import { randomHex } from '@scorebook/ui-api';

const PREFIX = 'scorebook.dice.';
const KEPT_MATCHES = 60;

interface Kept extends DiceMemory {
  readonly at: number;
  /** The player's chain that was in force when this browser made its first. Absent until then. */
  readonly inherited?: string | null;
  /** The warning that the player has read. */
  readonly dismissed?: string;
}

/** Where storage is blocked or full, the page still keeps its secrets for as long as it is open. */
const unstored = new Map<string, string>();
const chains = new Map<string, readonly string[]>();

function load(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function save(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

function keptAt(key: string): Kept {
  try {
    return { ...BLANK_MEMORY, at: 0, ...(JSON.parse(load(key) ?? '{}') as Partial<Kept>) };
  } catch {
    return { ...BLANK_MEMORY, at: 0 };
  }
}

function forgetOldMatches(): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const old = keys
      .filter((key) => !key.includes('/'))
      .map((key) => ({ key, at: keptAt(key).at }))
      .sort((a, b) => b.at - a.at)
      .slice(KEPT_MATCHES);
    for (const key of keys) if (old.some((match) => key.startsWith(match.key))) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so nothing has gathered there.
  }
}

/** What this browser keeps of one player's dice in one match. It reads afresh each time, since all tabs share it. */
export class KeptDice {
  private readonly key: string;

  constructor(match: string, player: string) {
    this.key = `${PREFIX}${match}.${player}`;
  }

  get memory(): Kept {
    return keptAt(this.key);
  }

  change(change: (memory: Kept) => Partial<Kept>): void {
    const before = this.memory;
    const changed = change(before);
    if (changed !== before) save(this.key, JSON.stringify({ ...before, ...changed, at: Date.now() }));
  }

  /** Gives the commitment. Each secret has a key of its own, so that two tabs cannot overwrite each other's. */
  newChain(replaces: string | null): string {
    const secret = randomHex(32);
    const chain = chainFrom(secret);
    const [commitment = ''] = chain;
    chains.set(secret, chain);
    save(`${this.key}/${commitment}`, secret);
    this.change(({ inherited = replaces }) => ({ inherited }));
    forgetOldMatches();
    return commitment;
  }

  owns(commitment: string): boolean {
    return load(`${this.key}/${commitment}`) !== null;
  }

  chain(commitment: string): readonly string[] | null {
    const secret = load(`${this.key}/${commitment}`);
    if (secret === null) return null;
    const chain = chains.get(secret) ?? chainFrom(secret);
    chains.set(secret, chain);
    return chain;
  }
}
