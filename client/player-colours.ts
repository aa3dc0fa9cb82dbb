/** Each seat's colour, for its cursor and its badge. All take dark text. */
const COLOURS = ["#ffd166", "#ff9bd2", "#7fd8f5", "#ffa46b", "#c3a6ff", "#9ff0c0", "#ff8f8f", "#e6f08a"];

export function seatColour(seat: number): string {
  return COLOURS[seat % COLOURS.length];
}
