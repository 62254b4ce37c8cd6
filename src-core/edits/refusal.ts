/** Ends the planning of a gesture; `planEdit` turns it into a value. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** What `attempt` gives, or the reason that it refuses. */
export function orRefusal<Result>(attempt: () => Result): Result | { readonly refusal: string } {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
