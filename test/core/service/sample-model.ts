/** Uses every construct. No two symbols have one name, and only their names end in a digit. */
export const SAMPLE = {
  'main.qrml': `import "parts.qrml";
const lanes1 = 2;
const limit1 = lanes1 * 2 - 1;

closed system Rig1 {
  component Camera1 cams1[lanes1];
  component Tracker1 trackers1[lanes1];
  component Board1 board1;
  forall i1 in cams1: cams1[i1].out1 outputs to trackers1[i1].in1;
  trackers1[...].cpu1 runs on board1.cpu2;
  quality power2 : real = sum(cams1[...].power1) + abs(-spare1) / limit1;
  parameter spare1 : -1..limit1;
  constraint battery1: power2 <= limit1;
  exists j1 in cams1: forall k1 in trackers1: j1 != k1 || cams1[j1] configured as full1;
  any [board1 configured as small1, !(used(board1.cpu2.mips1) > 900)];
  linked(trackers1[0].cpu1, board1.cpu2) => cams1[lanes1 - 1].out1.grade1 in [good1, best1];
  all [spare1 in 0..1, spare1 % 2 = 0 or spare1 div 2 = 0];
  minimize power2;
}
`,
  'parts.qrml': `import "main.qrml";
typedef Grade1 enumeration {basic1, good1, best1} ordered by basic1 < good1, good1 < best1;
budget Watts1 real additive;
channel Video1 {
  property fps1;
  grade1 : Grade1;
  fps1 > 0;
}
budget Compute1 {
  property mips1 : integer additive;
  property latency1 : real ordered by >=;
}

component Camera1 {
  outputs Video1 out1 { grade1 >= good1; };
  quality power1 : real;
  property mode1 : enumeration {day1, night1} = night1;
  property label1 = "power1 // out1";
  configuration eco1 { property gain1 = 1; out1.fps1 = 15 * gain1; power1 = 0.4; }
  configuration full1 { property gain1 = 2; out1.fps1 = 30 * gain1; power1 = 1.9; }
}
component Tracker1 {
  inputs Video1 in1;
  parameter cost1 = 6;
  requires Compute1 cpu1 { mips1 = cost1 * in1.fps1 + limit1; latency1 = 5; }
  not (in1.grade1 = basic1) && true;
}
component Slow1 { quality speed1 = 300; supports Watts1 rail1; }
component Fast1 { quality speed2 = 900; }
component Board1 {
  supports Compute1 cpu2 { latency1 = 2; }
  configuration small1 { component Slow1 chip1; cpu2.mips1 = chip1.speed1; }
  configuration large1 { component Fast1 chip1; cpu2.mips1 = chip1.speed2; }
}
`,
};

/** The sample's names, outside its strings. */
export const SAMPLE_NAME = /"[^"]*"|\b[A-Za-z]+\d\b/g;
