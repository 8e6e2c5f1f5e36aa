import { TriangleError } from '@sotto/triangle/error';
import { addressSchema, type Meeting, placeInRoster, readIdentity, readRoster } from '@sotto/triangle/node';
import type { PartyOptions } from './options.ts';
import { say } from './terminal.ts';

/** Reads what every role needs in order to meet the others. `tell` prints unless the party is quiet. */
export async function prepare(
  role: Meeting['role'],
  options: PartyOptions,
): Promise<{ meeting: Meeting; tell(text: string): void }> {
  const tell = options.quiet ? () => {} : say;
  const listen = addressSchema.optional().safeParse(options.listen);
  if (!listen.success) throw new TriangleError('--listen takes host:port, such as 0.0.0.0:7001.');
  const meeting: Meeting = {
    role,
    identity: await readIdentity(options.key),
    roster: await readRoster(options.parties),
    listen: listen.data,
    waitSeconds: options.wait,
    timeoutSeconds: options.timeout,
    onWaiting: () => tell('Waiting for the other parties.'),
    onStranger: (fingerprint) =>
      tell(`Turned away a caller with ${fingerprint ? `the key ${fingerprint}` : 'no key'}.`),
  };
  placeInRoster(meeting);
  if (options.protocol !== 'masked')
    tell(`${options.protocol} gives away the inputs and the weights. Use it only to study it.`);
  return { meeting, tell };
}
