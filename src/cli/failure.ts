// The ways in which the command ends early. main.ts turns each into a message and an exit status.
import { UrlCodecError } from "../codec/errors.ts";
import type { Position } from "../url/characters.ts";

/** Ends the command with a message on standard error, and status 1. */
export class Failure extends Error {}

/** Also points to the help, and has status 2. */
export class UsageFailure extends Failure {}

/** The reader has gone, as `head` does. That is no fault. */
export class PipeClosed extends Error {}

/** A fault and where it lies, on its way to be reported. */
export class BadInput extends Error {
  readonly fault: UrlCodecError;
  /** The text that the fault's index counts in. A `LineError` brings its own. */
  readonly input: string;
  readonly source: string;
  /** The fault's place in the source, if the input is only a value within it. */
  readonly position: Position | undefined;

  constructor(fault: UrlCodecError, input: string, source: string, position?: Position) {
    super(fault.message);
    this.fault = fault;
    this.input = input;
    this.source = source;
    this.position = position;
  }
}

export const located = (error: unknown, input: string, source: string): unknown =>
  error instanceof UrlCodecError ? new BadInput(error, input, source) : error;
