export interface Component {
  readonly name: string;
  /** Named `s0`, `s1` and so on, in every configuration. */
  readonly subcomponents: readonly Component[];
  readonly ports: readonly Port[];
}

export interface Port {
  readonly name: string;
  readonly type: PortType;
  readonly isNeed: boolean;
  /** The one configuration that declares it. */
  readonly configuration: number;
}

export interface PortType {
  readonly kind: 'channel' | 'budget';
  readonly name: string;
}
