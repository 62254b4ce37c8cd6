import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { serveStudio } from '../../../src-main/browser/server';
import { openHost } from '../../../src-main/host/host';
import { makePlace } from '../../place';

async function serve() {
  const place = makePlace({ 'a.qrml': 'inside', '../outside.qrml': 'outside' });
  const server = await serveStudio({ host: openHost(place.home), folder: place.folder });
  onTestFinished(() => {
    server.close();
    place.remove();
  });
  return { ...place, ...server, origin: new URL(server.url).origin };
}

async function fetchHead(url, options = {}) {
  const [response] = await once(get(url, options), 'response');
  return response.resume();
}

async function connect(url, origin) {
  const socket = new WebSocket(url.replace('http', 'ws'), { origin });
  await once(socket, 'open');
  const call = async (call, params) => {
    socket.send(JSON.stringify({ id: 1, call, params }));
    return JSON.parse((await once(socket, 'message'))[0]);
  };
  return { socket, call };
}

test('the page needs the secret, our own host name and our own origin', async () => {
  const { url, origin } = await serve();
  const page = await fetchHead(url);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(page.statusCode).toBe(200);
  expect(page.headers['content-security-policy']).toContain("default-src 'none'");

  const refused = await Promise.all([
    fetchHead(`${origin}/`),
    fetchHead(`${origin}/${'0'.repeat(48)}/`),
    fetchHead(url, { headers: { host: 'other.example' } }),
    fetchHead(url, { headers: { origin: 'http://other.example' } }),
    fetchHead(url, { path: `${new URL(url).pathname}../main/qrml.cjs` }),
  ]);
  expect(refused.map(({ statusCode }) => statusCode)).toEqual([403, 403, 403, 403, 404]);
});

test('the address given to a browser works once', async () => {
  const { url, oneTimeUrl } = await serve();
  expect((await fetchHead(oneTimeUrl)).headers.location).toBe(new URL(url).pathname);
  expect((await fetchHead(oneTimeUrl)).statusCode).toBe(403);
});

test('the socket needs the secret and our own origin', async () => {
  const { url, origin } = await serve();
  await expect(connect(`${origin}/`, origin)).rejects.toThrow('403');
  await expect(connect(url, 'http://other.example')).rejects.toThrow('403');
  await expect(connect(url, undefined)).rejects.toThrow('403');
});

test('a page reaches only its folder, and chooses no program to run', async () => {
  const { url, origin, path, folder, read } = await serve();
  symlinkSync(path('../outside.qrml'), path('link.qrml'));
  symlinkSync(path('../new.qrml'), path('dangling.qrml'));
  symlinkSync(path('../home'), path('door'));
  const { call } = await connect(url, origin);

  expect((await call('readFile', { file: path('a.qrml') })).result.stored).toBe('inside');
  const outside = [
    '../outside.qrml',
    'link.qrml',
    'dangling.qrml',
    'door/../outside.qrml',
    'door/../new.qrml',
  ];
  for (const file of [
    ...outside.map((name) => `${folder}/${name}`),
    'examples/../../package.json',
  ]) {
    expect((await call('readFile', { file })).result.kind, file).toBe('unreadable');
    expect((await call('writeFile', { file, stored: 'x' })).kind, file).toBe('error');
  }
  expect([read('../outside.qrml'), existsSync(path('../new.qrml'))]).toEqual(['outside', false]);
  expect((await call('listFolder', { folder })).result).toEqual([
    { name: 'a.qrml', isFolder: false },
  ]);
  expect((await call('saveSettings', { solver: 'command', solverCommand: 'z3' })).kind).toBe(
    'error',
  );
});

test('malformed messages get an error or nothing, and the session goes on', async () => {
  const { url, origin } = await serve();
  const { socket, call } = await connect(url, origin);
  socket.send('not json');
  expect((await call('constructor', {})).message).toBe('There is no call named constructor.');
  expect((await call('readFile', { file: 3 })).kind).toBe('error');
  expect((await call('start', {})).result.settings.solver).toBe('auto');
});
