import { z } from 'zod';

export interface Call<Params, Result> {
  readonly params: z.ZodType<Params>;
  /** Only carries the type. */
  readonly result?: Result;
}

/** Declares a call. The host checks the parameters; both they and the result are plain JSON. */
export function call<Shape extends z.ZodRawShape>(
  shape: Shape,
): { returns<Result = void>(): Call<z.infer<z.ZodObject<Shape>>, Result> } {
  return { returns: () => ({ params: z.object(shape) }) };
}

export type ParamsOf<C> = C extends Call<infer Params, unknown> ? Params : never;
export type ResultOf<C> = C extends Call<unknown, infer Result> ? Result : never;
