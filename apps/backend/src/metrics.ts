import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Admission, Answered } from './admission/admission.ts';
import type { Models } from './models.ts';

const SECONDS = [0.005, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 1, 1.5, 3, 10];

/** Prometheus metrics. No label comes from a request, so a client can neither add series nor be found in them. */
export class Metrics {
  readonly registry = new Registry();
  readonly #requests: Counter;
  readonly #wait: Histogram;
  readonly #run: Histogram;

  constructor(admission: Admission, models: Models) {
    const registers = [this.registry];
    const { clients, scheduler } = admission;
    const gauges: [name: string, help: string, read: () => number][] = [
      ['speakers', 'Live speakers.', () => clients.live.length],
      ['speakers_limit', 'Live speakers past which newcomers are refused.', () => admission.maxSpeakers],
      ['keys', 'Clients whose keys are held.', () => clients.size],
      ['key_bytes', 'Memory of the keys that are held.', () => clients.bytes],
      ['jobs_waiting', 'Blocks and keys that wait for the engine.', () => scheduler.waiting],
      ['jobs_running', 'Blocks and keys in the engine.', () => scheduler.running],
      ['models', 'Models that are listed.', () => models.listed.length],
    ];
    for (const [name, help, read] of gauges) {
      const gauge: Gauge = new Gauge({
        name: `sotto_${name}`,
        help,
        registers,
        collect: () => gauge.set(read()),
      });
    }
    const histogram = (name: string, help: string): Histogram =>
      new Histogram({ name, help, buckets: SECONDS, registers });
    this.#wait = histogram('sotto_block_wait_seconds', 'Time of a block in the queue.');
    this.#run = histogram('sotto_block_run_seconds', 'Time of a block in the engine.');
    this.#requests = new Counter({
      name: 'sotto_requests_total',
      help: 'Requests by route and status. Status 499 means that the client left first.',
      labelNames: ['method', 'route', 'status'],
      registers,
    });
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 100 });
  }

  countBlock({ waitSeconds, runSeconds }: Answered): void {
    this.#wait.observe(waitSeconds);
    this.#run.observe(runSeconds);
  }

  /** Counts and logs each request by its route's pattern, never by its path. */
  observe(log: Logger): RequestHandler {
    return (request, response, next) => {
      const startedMs = performance.now();
      response.on('close', () => {
        const labels = {
          method: request.method,
          route: request.route?.path ?? 'other',
          status: response.writableEnded ? response.statusCode : 499,
        };
        this.#requests.inc(labels);
        const ms = Math.round(performance.now() - startedMs);
        log.debug({ ...labels, refusal: response.locals.refusal, ms }, 'request');
      });
      next();
    };
  }
}
