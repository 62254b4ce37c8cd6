declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser;
}

declare module '*.grammar.terms' {
  export const impliedEnd: number;
  export const minus: number;
}
