import { expect, test } from 'vitest';
import { runQrml } from './run-qrml';

const generate = (options) => runQrml(['generate', ...options.split(' ')]);

test('the first line of a model is the command that makes it again', () => {
  const { status, stdout } = generate('--components 5 --connection-rate 0.25 --seed 7');
  expect(status).toBe(0);
  const [, options] = stdout.match(/^\/\/ qrml generate (.*)/);
  expect(options.match(/--/g)).toHaveLength(10);
  expect(generate(options).stdout.replace(/.*/, '')).toBe(stdout.replace(/.*/, ''));
});

test.each([
  ['--depth two', '--depth must be a whole number'],
  ['--configs 0', '--configs must be a whole number, 1 or more'],
  ['--connection-rate 50', '--connection-rate must be from 0 to 1'],
  ['--components 3 --depth 4', 'needs at least 4 components'],
  ['--components 100000 --configs 100000', 'limit of 5,000,000 statements'],
])('%s is wrong usage', (options, message) => {
  expect(generate(options)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
