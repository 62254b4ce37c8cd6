import { expect, onTestFinished, test } from 'vitest';
import { Preferences } from '../../../src-main/host/preferences';
import { makePlace } from '../../place';

function preferencesFrom(stored) {
  const place = makePlace({ '../home/settings.json': stored });
  onTestFinished(place.remove);
  return new Preferences(place.home);
}

test('a setting that does not fit falls back alone', () => {
  const { settings } = preferencesFrom('\uFEFF{"theme": "dark", "timeoutSeconds": -1}');
  expect(settings).toMatchObject({ theme: 'dark', timeoutSeconds: 60 });
});

test.each(['', '[1]', '{"theme":'])('the damaged settings %j give the defaults', (stored) => {
  expect(preferencesFrom(stored).settings).toMatchObject({ theme: 'system', solver: 'auto' });
});

test('recent files come newest first, each once', () => {
  const preferences = preferencesFrom('{}');
  for (const file of ['/a', '/b', '/a']) preferences.addRecent(file);
  expect(preferences.state.recent).toEqual(['/a', '/b']);
});
