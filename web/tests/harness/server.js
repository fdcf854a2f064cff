import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves `mounts`, a map of path prefixes to folders, and whatever is later given to `add`. */
export async function serve(mounts) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const path = normalize(url.pathname.replace(/\/$/, '/index.html'));
    const prefix = Object.keys(mounts).find((each) => path.startsWith(each));
    const file = prefix && join(mounts[prefix], path.slice(prefix.length));
    const page = pages.get(path);
    const body = page?.body ?? (await readFile(file).catch(() => undefined));
    await sleep(Number(url.searchParams.get('delay')));
    const headers = { 'Content-Type': TYPES[extname(path)] ?? 'text/plain', ...page?.headers };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Returns the address at which `body` is now served. */
    add(body, { extension = '.html', headers } = {}) {
      const path = `/page-${pages.size}${extension}`;
      pages.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
