import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

const FOLDER = '/some/folder';

/** Serves the built page as any static host might: from a sub-path, and with no headers of ours. */
export async function staticHost(root = 'dist/web') {
  const files = serveStatic({ root, rewriteRequestPath: (path) => path.slice(FOLDER.length) });
  const server = serve({ fetch: new Hono().get(`${FOLDER}/*`, files).fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
