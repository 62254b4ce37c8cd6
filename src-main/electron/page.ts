import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { APP_FILES } from '../host/app-files';
import { pageHeaders } from '../host/page-headers';

export const SCHEME = 'qrml';
export const PAGE_URL = `${SCHEME}://studio/index.html`;

/** Serves the built renderer and nothing else: a parsed URL's path holds no `..`. */
export async function servePage(request: Request): Promise<Response> {
  const { host, pathname } = new URL(request.url);
  const isOurs = host === 'studio' && !pathname.includes('\\');
  const body = isOurs && (await readFile(join(APP_FILES.renderer, pathname)).catch(() => false));
  if (typeof body === 'boolean') return new Response(null, { status: 404 });
  const type = lookup(pathname) ?? 'application/octet-stream';
  return new Response(body, { headers: { ...pageHeaders(), 'Content-Type': type } });
}
