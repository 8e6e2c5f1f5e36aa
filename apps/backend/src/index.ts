export { type AppOptions, createApp } from './app.ts';
export { pageHeaders } from './http/page-headers.ts';
export { pageModels } from './models.ts';
export { type Server, type ServerOptions, type ServerParts, startServer } from './server.ts';
