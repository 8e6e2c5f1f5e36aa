import { type DestinationStream, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

/** One line of JSON for each event. Callers pass no body, header, address or key id. */
export function createLog(level: Settings['logLevel'], to: DestinationStream = process.stderr): Logger {
  return pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    to,
  );
}
