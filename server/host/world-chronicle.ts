/** One world's chronicle, with every change passed on to the store and to those who are reading. */
import type { ChronicleChange, ChronicleEntry, ChronicleKind, ChronicleNote } from "../../shared/protocol/chronicle.ts";
import type { ActReport } from "../../shared/protocol/messages.ts";
import { futuresOf, lineOf, liveBranchOf, type Stretch } from "../store/branches.ts";
import type { WorldRecord } from "../store/records.ts";
import { ChronicleBook, type Stamp } from "./chronicle-book.ts";
import { isToldOn } from "./chronicle-lines.ts";

export class WorldChronicle {
  readonly #record: WorldRecord;
  readonly #onChange: (change: ChronicleChange) => void;
  #book = new ChronicleBook([]);
  /** Those of the futures that the world has left. */
  #shelved: ChronicleEntry[] = [];

  constructor(entries: readonly ChronicleEntry[], record: WorldRecord, onChange: (change: ChronicleChange) => void) {
    this.#record = record;
    this.#onChange = onChange;
    this.#sort(entries);
  }

  get entries(): readonly ChronicleEntry[] {
    return this.#book.entries;
  }

  /** Of every branch, oldest first. */
  get everything(): ChronicleEntry[] {
    return [...this.#book.entries, ...this.#shelved].sort((one, other) => one.id - other.id);
  }

  /** Something that has happened just now. */
  note(kind: ChronicleKind, weight: ChronicleNote["weight"], text: string): void {
    this.add([{ tick: this.#record.tick, kind, weight, text }]);
  }

  add(notes: readonly ChronicleNote[]): void {
    if (notes.length > 0) this.#passOn(this.#book.add(notes, this.#stamp()));
  }

  /** `serial` is that of its entry in the log. */
  addAct(report: ActReport, serial: number = this.#record.lastLogSerial): void {
    this.#passOn(this.#book.addAct(report, this.#stamp(serial)));
  }

  /** Call it once the record has a new branch, and then add a note, so that no id is used twice. */
  followBranch(): void {
    const { everything } = this;
    this.#sort(everything);
    const lines = futuresOf(this.#record).map(({ id }) => lineOf(this.#record, id));
    const isKept = (entry: ChronicleEntry): boolean => lines.some((line: Stretch[]) => isToldOn(line, entry));
    const droppedIds = this.#shelved.filter((entry) => !isKept(entry)).map(({ id }) => id);
    this.#shelved = this.#shelved.filter(isKept);
    this.#passOn({ written: [], droppedIds });
  }

  #sort(entries: readonly ChronicleEntry[]): void {
    const line = lineOf(this.#record);
    this.#shelved = entries.filter((entry) => !isToldOn(line, entry));
    const told = entries.filter((entry) => isToldOn(line, entry));
    this.#book = new ChronicleBook(told, Math.max(0, ...this.#shelved.map(({ id }) => id)));
  }

  #stamp(logSerial: number = this.#record.lastLogSerial): Stamp {
    const branch = liveBranchOf(this.#record).id;
    return { ...(branch > 0 && { branch }), ...(logSerial > 0 && { logSerial }) };
  }

  #passOn(change: ChronicleChange): void {
    if (change.written.length + change.droppedIds.length > 0) this.#onChange(change);
  }
}
