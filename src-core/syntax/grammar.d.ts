declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser;
}

declare module '*.grammar.terms' {
  export const Name: number;
  export const lineBreak: number;
  export const impliedEnd: number;
}
