import { BlockList, isIPv6 } from 'node:net';
import { type Request, Router } from 'express';
import type { Metrics } from '../metrics.ts';
import { Refusal } from '../refusal.ts';

const PRIVATE = new BlockList();
for (const subnet of [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::1/128',
  'fc00::/7',
]) {
  const [address, bits] = subnet.split('/');
  PRIVATE.addSubnet(address, Number(bits), isIPv6(address) ? 'ipv6' : 'ipv4');
}

export function isInside({ headers, socket: { remoteAddress = '' } }: Request): boolean {
  return !headers['x-forwarded-for'] && PRIVATE.check(remoteAddress, isIPv6(remoteAddress) ? 'ipv6' : 'ipv4');
}

/** Health, readiness and metrics. The metrics show when people speak, so strangers do not get them. */
export function operationRoutes(metrics: Metrics, isReady: () => boolean): Router {
  return Router()
    .get('/healthz', (_request, response) => {
      response.json({ ok: true });
    })
    .get('/readyz', (_request, response) => {
      if (!isReady()) throw new Refusal('busy', 'The server is starting or stopping.', 1);
      response.json({ ok: true });
    })
    .get('/metrics', async (request, response, next) => {
      if (!isInside(request)) return next();
      response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    });
}
