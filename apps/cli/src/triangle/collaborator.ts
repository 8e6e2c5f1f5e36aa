import { runCollaborator } from '@sotto/triangle/collaborator';
import { meet } from '@sotto/triangle/node';
import type { PartyOptions } from './options.ts';
import { prepare } from './party.ts';
import { count, interruption, progress } from './terminal.ts';

export async function collaborator(options: PartyOptions): Promise<void> {
  const { meeting, tell } = await prepare('collaborator', options);
  const rows = await meet({ ...meeting, signal: interruption() }, (peers) =>
    runCollaborator(peers, { protocol: options.protocol, onProgress: progress(tell) }),
  );
  tell(`Helped with ${count(rows, 'row')}.`);
}
