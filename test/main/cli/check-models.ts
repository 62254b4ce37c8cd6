const PARTS = `const lanes = 2;
budget Cpu { property mips : integer additive; }
component Camera {
  requires Cpu cpu;
  quality power : real;
  configuration eco { cpu.mips = 10; power = 0.4; }
  configuration full { cpu.mips = 60; power = 1 / 3; }
}
component Board { supports Cpu cpu { mips = 30 }; }
`;

/** Files for the tests of `check` and `export`. */
export const MODELS = {
  'parts.qrml': PARTS,
  'fits.qrml': `import "parts.qrml";
closed system Rig {
  component Camera cams[lanes];
  component Board board;
  cams[...].cpu runs on board.cpu;
  quality power = sum(cams[...].power);
  quality spare; spare >= 0;
}`,
  'clash.qrml': 'system Clash { property x; x > 1; x < 2 }',
  'two.qrml': 'system Yes { property x = 1 }\nsystem No { false }',
  'typo.qrml': 'system S {\n  property größe;\n\tgröße > 0 && größen < 3;\n}',
  'irrational.qrml': 'system Root { property r : real; r * r = 2 }',
  'values.qrml': `system S {
  property big = 9007199254740993; property third = -1 / 3; property on : boolean = true;
  property name = "a \\"b\\""; property grade : enumeration {low} = low; property __proto__ = 1;
}`,
  'open.qrml': 'import "parts.qrml"; system S { component Camera cam; }',
  'deep.qrml': `system S { component L0 top }
${[...Array(40).keys()].map((at) => `component L${at} { component L${at + 1} c[2] }`).join('\n')}
component L40 { property x = 7 }`,
};
