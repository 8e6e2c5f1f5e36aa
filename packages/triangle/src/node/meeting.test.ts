import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { TriangleError } from '../error.ts';
import type { Peers } from '../link/link.ts';
import { createIdentity, readIdentity } from './identity.ts';
import { loopbackParties } from './loopback.ts';
import { type Meeting, meet } from './meeting.ts';
import { readRoster } from './roster.ts';

const folder = mkdtempSync(join(tmpdir(), 'triangle-'));
afterAll(() => rmSync(folder, { recursive: true }));
const { parties, keys } = await loopbackParties(folder, ['bank']);
const roster = await readRoster(parties);
const outsider = await createIdentity(join(folder, 'outsider.key'));
const [collaborator, model, bank]: Meeting[] = await Promise.all(
  (['collaborator', 'model', 'data'] as const).map(async (role, place) => ({
    role,
    roster,
    identity: await readIdentity(keys[place]),
    waitSeconds: 60,
    timeoutSeconds: 60,
  })),
);
const rosterWithOutsiderAt = (place: number) =>
  roster.with(place, { ...roster[place], fingerprint: outsider.fingerprint });
const awaitBank = (peers: Peers): Promise<Uint8Array> => peers.link('bank').receive('note');
const failure = (outcome: Promise<unknown>): Promise<string> =>
  outcome.then(
    () => 'no failure',
    (error) => error.message,
  );

test('a key is private to its owner, and is never overwritten', async () => {
  expect(statSync(keys[0]).mode & 0o777).toBe(0o600);
  await expect(createIdentity(keys[0])).rejects.toThrow(/it exists/);
});

test('a caller with an unlisted key is turned away, and the run goes on', async () => {
  const strangers: unknown[] = [];
  const waiting = meet({ ...collaborator, onStranger: (key) => strangers.push(key) }, awaitBank);
  const unlisted = meet({ ...bank, identity: outsider, roster: rosterWithOutsiderAt(2) }, awaitBank);
  expect(await failure(unlisted)).toMatch(/does not expect this key/);
  expect(strangers).toEqual([outsider.fingerprint]);

  const note = new Uint8Array(3_000_000).fill(7);
  const notes = await Promise.all([
    waiting,
    meet(model, awaitBank),
    meet(bank, async (peers) => {
      for (const name of ['model', 'collaborator']) peers.link(name).send('note', note);
      return note;
    }),
  ]);
  expect(notes.map((bytes) => Buffer.compare(bytes, note))).toEqual([0, 0, 0]);
});

test('a party does not talk to the wrong key at the right address', async () => {
  const leave = new AbortController();
  const impostor = {
    ...collaborator,
    identity: outsider,
    roster: rosterWithOutsiderAt(0),
    signal: leave.signal,
  };
  const listening = failure(meet(impostor, awaitBank));
  expect(await failure(meet(bank, awaitBank))).toMatch(/does not have collaborator's key/);
  leave.abort();
  await listening;
});

test("the others hear that a party failed, but not the party's own error", async () => {
  const messages = await Promise.all([
    failure(meet(collaborator, awaitBank)),
    failure(meet(model, awaitBank)),
    failure(meet(bank, () => Promise.reject(new TriangleError('a private detail')))),
  ]);
  const told = 'bank stopped the run. Only it was told why.';
  expect(messages).toEqual([told, told, 'a private detail']);
});

test('a party that never comes, or a key in the wrong role, is named', async () => {
  expect(await failure(meet({ ...collaborator, waitSeconds: 0.05 }, awaitBank))).toMatch(
    /No connection with model or bank/,
  );
  expect(await failure(meet({ ...bank, role: 'model' }, awaitBank))).toMatch(
    /bank's, so it cannot play the model/,
  );
});

test('one key cannot hold two roles', async () => {
  const entry = { fingerprint: outsider.fingerprint, address: '127.0.0.1:1' };
  writeFileSync(
    join(folder, 'bad.json'),
    JSON.stringify({ model: entry, collaborator: entry, data: [{ name: 'a', ...entry }] }),
  );
  await expect(readRoster(join(folder, 'bad.json'))).rejects.toThrow(/same key/);
});
