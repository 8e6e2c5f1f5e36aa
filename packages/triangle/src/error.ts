/** A failure that its user can act on. The message stays with the party that met it. */
export class TriangleError extends Error {
  override name = 'TriangleError';
  /** All that the other parties are told. It never depends on a formula, an id or a cell. */
  readonly forPeers: string | undefined;

  constructor(message: string, forPeers?: string) {
    super(message);
    this.forPeers = forPeers;
  }
}

/** A failure whose whole message is public. */
export function publicError(message: string): TriangleError {
  return new TriangleError(message, message);
}

/** Another party ended the run. Its words are passed on as they are, so that all name the same cause. */
export class PeerStopped extends TriangleError {}
