import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { MAX_FILE_MEGABYTES } from '@core/contract/file-id';
import { APP_FILES } from '../host/app-files';
import type { Host } from '../host/host';
import { pageHeaders } from '../host/page-headers';
import { Session } from '../host/session';

const LOOPBACK = '127.0.0.1';

export interface ServerOptions {
  readonly file?: string;
  readonly host: Host;
  /** The only folder that pages can reach. */
  readonly folder: string;
  readonly port?: number;
}

export interface StudioServer {
  /** Holds the secret. */
  readonly url: string;
  /** Leads to `url` once. Safe on a browser's command line, which other users can read. */
  readonly oneTimeUrl: string;
  close(): void;
}

/** Serves the renderer and the contract on loopback, to whoever knows this launch's secret. */
export async function serveStudio(options: ServerOptions): Promise<StudioServer> {
  const { host, port: wantedPort = 0, ...launch } = options;
  const server = createServer().listen(wantedPort, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const base = `/${newSecret()}/`;
  let ticket = `/${newSecret()}`;
  const oneTimeUrl = `http://${LOOPBACK}:${port}${ticket}`;

  const isLocal = ({ headers }: IncomingMessage): boolean =>
    [`${LOOPBACK}:${port}`, `localhost:${port}`].includes(headers.host ?? '') &&
    [undefined, `http://${headers.host}`].includes(headers.origin);

  const serveFile = sirv(APP_FILES.renderer, { etag: true });
  server.on('request', (request, response) => {
    if (isLocal(request) && startsWithSecret(request.url, ticket)) {
      ticket = `/${newSecret()}`;
      response.writeHead(303, { Location: base }).end();
    } else if (isLocal(request) && startsWithSecret(request.url, base)) {
      response.setHeaders(new Map(Object.entries(pageHeaders(`ws://${request.headers.host}`))));
      request.url = request.url!.slice(base.length - 1);
      serveFile(request, response);
    } else {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      response.end('Open the address that qrml studio printed.\n');
    }
  });

  const sessions = new Set<Session>();
  const sockets = new WebSocketServer({
    server,
    maxPayload: 4 * MAX_FILE_MEGABYTES * 2 ** 20,
    verifyClient: ({ req }, accept) =>
      accept(isLocal(req) && 'origin' in req.headers && startsWithSecret(req.url, base), 403),
  });
  sockets.on('connection', (socket) => {
    const session = new Session(host, { ...launch, send: (message) => socket.send(message) });
    sessions.add(session);
    socket.on('message', (data) => void session.receive(String(data)));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      sessions.delete(session);
      session.close();
    });
  });

  return {
    url: `http://${LOOPBACK}:${port}${base}`,
    oneTimeUrl,
    close() {
      for (const session of sessions) session.close();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}

function newSecret(): string {
  return randomBytes(24).toString('hex');
}

function startsWithSecret(url: string | undefined, secret: string): boolean {
  const start = Buffer.from(url ?? '').subarray(0, secret.length);
  return start.length === secret.length && timingSafeEqual(start, Buffer.from(secret));
}
