declare module '*.grammar' {
  export const parser: import('@lezer/lr').LRParser;
}

declare module '*.grammar.terms' {
  export const impliedEnd: number;
  export const minus: number;
  export const sureComponent: number;
  export const sureConfiguration: number;
  export const sureName: number;
  export const sureProperty: number;
  export const sureQuality: number;
}
