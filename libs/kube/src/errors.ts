import * as z from 'zod';

/** The API server refused a request. `reason` is its machine-readable word, such as `AlreadyExists`. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly code: number;
  readonly reason: string;

  constructor(code: number, reason: string, message: string) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.code === 404;
}

/** A precondition failed, or the object exists already. Either way, the writer's view was out of date. */
export function isConflict(error: unknown): boolean {
  return error instanceof ApiError && error.code === 409;
}

const Status = z.object({ code: z.number(), reason: z.string().default('Unknown'), message: z.string() });

/** A proxy in front of the API server may answer with something other than a Status. */
export function errorFrom(code: number, body: unknown): ApiError {
  const { data } = Status.safeParse(body);
  return data
    ? new ApiError(data.code, data.reason, data.message)
    : new ApiError(code, 'Unknown', `The API server answered with HTTP status ${code}.`);
}
