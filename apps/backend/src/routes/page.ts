import { join, resolve, sep } from 'node:path';
import { Router } from 'express';
import serveCompressed from 'express-static-gzip';
import { pageHeaders } from '../http/page-headers.ts';
import { type Models, pageModels } from '../models.ts';

/** The built page in `folder`, set up to use this server. */
export function pageRoutes(folder: string, models: Models, token: string | undefined): Router {
  const root = resolve(folder);
  const hashedFiles = join(root, 'assets') + sep;
  const headers = { ...pageHeaders(), 'Cache-Control': 'no-cache' };
  return Router()
    .use((_request, response, next) => {
      response.set(headers);
      next();
    })
    .get('/sotto.json', (_request, response) => {
      response.json({ server: '.', models: pageModels(models.listed), token });
    })
    .use(
      serveCompressed(root, {
        enableBrotli: true,
        orderPreference: ['br'],
        serveStatic: {
          setHeaders: (response, path) => {
            if (path.startsWith(hashedFiles))
              response.setHeader('Cache-Control', 'max-age=31536000, immutable');
          },
        },
      }),
    );
}
