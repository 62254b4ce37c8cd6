/** Offsets into text with LF endings and no byte-order mark, as the editor holds it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}
