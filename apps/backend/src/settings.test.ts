import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { flagOf, parseSettings, SETTING_HELP, type SettingsInput } from './settings.ts';

it('defaults to loopback, and trusts no proxy and no other origin', () => {
  expect(parseSettings({})).toMatchObject({ host: '127.0.0.1', proxies: [], origins: [] });
});

it('reads the text of flags and variables', () => {
  expect(parseSettings({ threads: '8', origins: 'https://a.example, http://localhost:5173' })).toMatchObject({
    threads: 8,
    keyMemory: 800,
    origins: ['https://a.example', 'http://localhost:5173'],
  });
});

it.each<[SettingsInput, string]>([
  [{ port: '' }, '--port (SOTTO_PORT) must be a whole number from 0 to 65535.'],
  [{ port: '65536' }, 'from 0 to 65535'],
  [{ keyMemory: '1GB' }, '--key-memory (SOTTO_KEY_MEMORY) must be a whole number'],
  [{ host: '' }, 'must not be empty'],
  [{ origins: '*' }, 'must be origins'],
  [{ origins: 'https://a.example/page' }, 'with no path'],
  [{ proxies: '0.0.0.0/0' }, 'must be addresses or subnets'],
  [{ tokens: '' }, '--tokens'],
  [{ tokens: 'a secret' }, '--tokens'],
  [{ tokens: 'one', pageToken: 'secret' }, 'must be one of --tokens'],
])('refuses %j', (input, message) => {
  expect(() => parseSettings(input)).toThrow(message);
  expect(() => parseSettings(input)).not.toThrow('secret');
});

it('has each setting in the manual', () => {
  const manual = readFileSync(new URL('../../../docs/hosting.md', import.meta.url), 'utf8');
  expect(Object.keys(SETTING_HELP).filter((name) => !manual.includes(`\`${flagOf(name)}\``))).toEqual([]);
});
