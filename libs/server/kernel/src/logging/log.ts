import { pino, type Level, type Logger } from 'pino';
import { describeError } from './describe-error';

export interface LogOptions {
  readonly service: 'api' | 'worker' | 'club';
  readonly format: 'json' | 'text';
  readonly level?: Level;
}

let logger: Logger | undefined;

/** Keeps a laptop's terminal to sentences. The last words of a process stand alone, without a time. */
function writeText(line: string): void {
  const { level, time, msg } = JSON.parse(line) as { level: Level; time: string; msg: string };
  process.stderr.write(level === 'fatal' ? `${msg}\n` : `${new Date(time).toTimeString().slice(0, 8)} ${msg}\n`);
}

/** From here on, what any part of the process says through `console` goes to the log too. */
export function startLog({ service, format, level }: LogOptions): void {
  logger = pino(
    {
      name: service,
      level: level ?? (format === 'json' ? 'info' : 'warn'),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    format === 'json' ? process.stdout : { write: writeText },
  );
  const at =
    (severity: Level) =>
    (...parts: unknown[]): void =>
      writeLog(severity, parts.map(describeError).join(' '));
  Object.assign(console, { error: at('error'), warn: at('warn') }, format === 'json' && { log: at('info') });
}

/** Give it no name, token or password, and no URL, whose query can hold a name. */
export function writeLog(level: Level, message: string, fields: Record<string, string | number> = {}): void {
  if (logger) logger[level](fields, message);
  else if (level === 'fatal') console.error(message);
}
