/** One world's chronicle, with every change passed on to the store and to those who are reading. */
import type { ChronicleChange, ChronicleEntry, ChronicleKind, ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import type { WorldRecord } from "../store/records.ts";
import { ChronicleBook } from "./chronicle-book.ts";

export class WorldChronicle {
  readonly #book: ChronicleBook;
  readonly #record: WorldRecord;
  readonly #onChange: (change: ChronicleChange) => void;

  constructor(entries: readonly ChronicleEntry[], record: WorldRecord, onChange: (change: ChronicleChange) => void) {
    this.#book = new ChronicleBook(entries);
    this.#record = record;
    this.#onChange = onChange;
  }

  get entries(): readonly ChronicleEntry[] {
    return this.#book.entries;
  }

  /** Something that has happened just now. */
  note(kind: ChronicleKind, weight: ChronicleNote["weight"], text: string): void {
    this.add([{ tick: this.#record.tick, kind, weight, text }]);
  }

  add(notes: readonly ChronicleNote[]): void {
    if (notes.length > 0) this.#passOn(this.#book.add(notes));
  }

  addAct(report: ActReport): void {
    this.#passOn(this.#book.addAct(report));
  }

  #passOn(change: ChronicleChange): void {
    if (change.written.length + change.droppedIds.length > 0) this.#onChange(change);
  }
}
