export { type ApiServer, startApiServer } from './api-server.ts';
