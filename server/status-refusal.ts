/** A refusal whose cause is not the input's shape, with the HTTP status that says which kind it is. */
import { Refusal } from "../shared/protocol/refusal.ts";

export const Status = {
  badRequest: 400,
  noKey: 401,
  forbidden: 403,
  notFound: 404,
  wrongMethod: 405,
  full: 409,
  gone: 410,
  tooLarge: 413,
  misdirected: 421,
  tooMany: 429,
  unavailable: 503,
  noStorage: 507,
} as const;

export class StatusRefusal extends Refusal {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}
