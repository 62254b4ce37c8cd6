/** Text to and from one running solver. */
export interface Channel {
  write(text: string): void;
  endInput(): void;
  kill(): void;
}

export interface ChannelListener {
  output(text: string): void;
  /** No more output will come. `how` completes the sentence "The solver …". */
  ended(how: string): void;
}

export type OpenChannel = (listener: ChannelListener) => Channel;
