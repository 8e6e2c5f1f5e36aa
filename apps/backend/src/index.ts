export { type AppOptions, createApp } from './app.ts';
export { type Server, type ServerOptions, startServer } from './server.ts';
