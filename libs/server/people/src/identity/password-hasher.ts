import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Argon2VerifyOptions, IArgon2Options } from 'hash-wasm';
import { Piscina } from 'piscina';

/** OWASP's setting for Argon2id. A stored hash names its own, so this may be raised. */
const COST = { memorySize: 19_456, iterations: 2, parallelism: 1, hashLength: 32 };
const SALT_BYTES = 16;
const MOST_THREADS = 4;
const IDLE_MS = 60_000;

/** Keyboards differ in how they compose accented letters. */
function composed(password: string): string {
  return password.normalize('NFC');
}

/** Argon2id in WebAssembly, which needs nothing of the system. It has threads of its own, since a hash would stall play. */
@Injectable()
export class PasswordHasher implements OnApplicationShutdown {
  private pool: Piscina | undefined;

  hash(password: string): Promise<string> {
    const salt = new Uint8Array(randomBytes(SALT_BYTES));
    return this.run('argon2id', { ...COST, password: composed(password), salt, outputType: 'encoded' });
  }

  async matches(hash: string, password: string): Promise<boolean> {
    // The library throws for an empty password, which nobody can have.
    return password !== '' && this.run<boolean>('argon2Verify', { hash, password: composed(password) });
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  private run<Answer>(name: string, options: IArgon2Options | Argon2VerifyOptions): Promise<Answer> {
    this.pool ??= new Piscina({
      filename: createRequire(import.meta.url).resolve('hash-wasm'),
      minThreads: 0,
      // One core is left for play.
      maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
      idleTimeout: IDLE_MS,
    });
    return this.pool.run(options, { name }) as Promise<Answer>;
  }
}
