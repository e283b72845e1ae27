/** Something that a phase could not do, or is waiting for. */
export interface Note {
  reason: string;
  message: string;
}
