/** Its message is whole sentences in the player's language. `cause` is the technical detail, if there is one. */
export class PlayerError extends Error {
  readonly isForPlayers = true;

  constructor(
    message: string,
    override readonly cause?: unknown,
  ) {
    super(message);
  }
}
