// Classic protocols for any number of processes. Each has a `bug`: one piece of its text and what
// replaces it, with the smallest size at which a `never` then fails.

const mutex = (location) => `never clash(i, j in p): p[i] at ${location} and p[j] at ${location};`;

const BAKERY = `
component Customer {
  behavior {
    location idle, queued, served;
    var ticket : integer = 0;
    on draw: idle -> queued;
    on enter: queued -> served;
    step leave: served -> idle do ticket := 0;
  }
}
component Dispenser {
  behavior { location ready; var next : integer = 1; on issue: ready -> ready do next := next + 1; }
}
system S {
  component Dispenser d;
  component Customer p[*];
  interaction draw(i in p): p[i].draw, d.issue do p[i].ticket := d.next;
  interaction enter(i in p): p[i].enter
    when forall j != i: p[j].ticket = 0 or p[i].ticket < p[j].ticket;
  ${mutex('served')}
}`;

const TICKET_LOCK = `
component Thread {
  behavior {
    location idle, spinning, inside;
    var ticket : integer = 0;
    on draw: idle -> spinning;
    on enter: spinning -> inside;
    on leave: inside -> idle;
  }
}
component Lock {
  behavior {
    location ready;
    var next : integer = 0;
    var serving : integer = 0;
    on issue: ready -> ready do next := next + 1;
    on advance: ready -> ready do serving := serving + 1;
  }
}
system S {
  component Lock l;
  component Thread p[*];
  interaction draw(i in p): p[i].draw, l.issue do p[i].ticket := l.next;
  interaction enter(i in p): p[i].enter when p[i].ticket = l.serving;
  interaction leave(i in p): p[i].leave, l.advance;
  ${mutex('inside')}
}`;

const BURNS = `
component Process {
  behavior {
    location start, first, raising, second, waiting, inside;
    var flag : boolean = false;
    step lower: start -> first do flag := false;
    on retreat: first | second -> start;
    on advance: first -> raising;
    step raise: raising -> second do flag := true;
    on confirm: second -> waiting;
    on enter: waiting -> inside;
    step leave: inside -> start do flag := false;
  }
}
system S {
  component Process p[*];
  interaction retreat(i in p): p[i].retreat when exists j < i: p[j].flag;
  interaction advance(i in p): p[i].advance when forall j < i: not p[j].flag;
  interaction confirm(i in p): p[i].confirm when forall j < i: not p[j].flag;
  interaction enter(i in p): p[i].enter when forall j > i: not p[j].flag;
  ${mutex('inside')}
}`;

const SZYMANSKI = `
component Process {
  behavior {
    location idle, outside, doorway, room, closing, queued, inside;
    var wants : boolean = false;
    var waits : boolean = false;
    var shuts : boolean = false;
    step ask: idle -> outside do wants := true;
    on come: outside -> doorway do waits := true, shuts := true;
    on sit: doorway -> room do shuts := false;
    on close: doorway -> closing do waits := false;
    on rise: room -> closing do waits := false, shuts := true;
    on queue: closing -> queued;
    on enter: queued -> inside;
    step leave: inside -> idle do wants := false, shuts := false;
  }
}
system S {
  component Process p[*];
  interaction come(i in p): p[i].come when forall j != i: not p[j].shuts;
  interaction sit(i in p): p[i].sit when exists j != i: p[j].wants and not p[j].waits;
  interaction close(i in p): p[i].close when forall j != i: p[j].waits or not p[j].wants;
  interaction rise(i in p): p[i].rise when exists j != i: p[j].shuts and not p[j].waits;
  interaction queue(i in p): p[i].queue when forall j != i: not p[j].waits;
  interaction enter(i in p): p[i].enter when forall j < i: not p[j].shuts;
  ${mutex('inside')}
}`;

const DIJKSTRA = `
component Process {
  behavior {
    location idle, trying, grabbing, claiming, checking, inside;
    var flag : 0..2 = 0;
    var hasTurn : boolean = false;
    step ask: idle -> trying do flag := 1;
    step proceed: trying -> claiming when hasTurn;
    on notice: trying -> grabbing when not hasTurn;
    on grab: grabbing -> trying do hasTurn := true;
    on yield: idle -> idle do hasTurn := false;
    on yield: trying -> trying do hasTurn := false;
    on yield: claiming -> claiming do hasTurn := false;
    on yield: checking -> checking do hasTurn := false;
    on yield: inside -> inside do hasTurn := false;
    step claim: claiming -> checking do flag := 2;
    on retreat: checking -> trying do flag := 1;
    on enter: checking -> inside;
    step leave: inside -> idle do flag := 0;
  }
}
system S {
  component Process p[*];
  interaction notice(i in p): p[i].notice when forall j != i: p[j].hasTurn => p[j].flag = 0;
  interaction grab(i in p): p[i].grab broadcast p.yield;
  interaction retreat(i in p): p[i].retreat when exists j != i: p[j].flag = 2;
  interaction enter(i in p): p[i].enter when forall j != i: p[j].flag != 2;
  ${mutex('inside')}
}`;

const MESI = `
component Cache {
  behavior {
    location invalid, shared, exclusive, modified;
    on read: invalid -> shared;
    on claim: invalid | shared -> exclusive;
    step write: exclusive -> modified;
    step evict: shared | exclusive | modified -> invalid;
    on snoopRead: exclusive | modified -> shared;
    on snoopClaim: shared | exclusive | modified -> invalid;
  }
}
system S {
  component Cache p[*];
  interaction read(i in p): p[i].read broadcast p.snoopRead;
  interaction claim(i in p): p[i].claim broadcast p.snoopClaim;
  never stale(i, j in p): p[i] at exclusive | modified and not p[j] at invalid;
}`;

const MOESI = `
component Cache {
  behavior {
    location invalid, shared, exclusive, owned, modified;
    on read: invalid -> shared;
    on claim: invalid | shared | owned -> exclusive;
    step write: exclusive -> modified;
    step evict: shared | exclusive | owned | modified -> invalid;
    on snoopRead: exclusive -> shared;
    on snoopRead: modified -> owned;
    on snoopClaim: shared | exclusive | owned | modified -> invalid;
  }
}
system S {
  component Cache p[*];
  interaction read(i in p): p[i].read broadcast p.snoopRead;
  interaction claim(i in p): p[i].claim broadcast p.snoopClaim;
  never stale(i, j in p): p[i] at exclusive | modified and not p[j] at invalid;
  never twoOwners(i, j in p): p[i] at owned and p[j] at owned;
}`;

const BERKELEY = `
component Cache {
  behavior {
    location invalid, unowned, ownedShared, ownedAlone;
    on read: invalid -> unowned;
    on write: invalid | unowned | ownedShared -> ownedAlone;
    step evict: unowned | ownedShared | ownedAlone -> invalid;
    on snoopRead: ownedAlone -> ownedShared;
    on snoopWrite: unowned | ownedShared | ownedAlone -> invalid;
  }
}
system S {
  component Cache p[*];
  interaction read(i in p): p[i].read broadcast p.snoopRead;
  interaction write(i in p): p[i].write broadcast p.snoopWrite;
  never stale(i, j in p): p[i] at ownedAlone and not p[j] at invalid;
  never twoOwners(i, j in p): p[i] at ownedShared and p[j] at ownedShared;
}`;

const ILLINOIS = `
component Cache {
  behavior {
    location invalid, shared, exclusive, dirty;
    on fromMemory: invalid -> exclusive;
    on fromCache: invalid -> shared;
    on supply: shared | exclusive | dirty -> shared;
    on writeThrough: invalid | shared -> dirty;
    step write: exclusive -> dirty;
    step evict: shared | exclusive | dirty -> invalid;
    on snoopWrite: shared | exclusive | dirty -> invalid;
  }
}
system S {
  component Cache p[*];
  interaction fromMemory(i in p): p[i].fromMemory when forall j != i: p[j] at invalid;
  interaction fromCache(i, j in p): p[i].fromCache, p[j].supply;
  interaction write(i in p): p[i].writeThrough broadcast p.snoopWrite;
  never stale(i, j in p): p[i] at exclusive | dirty and not p[j] at invalid;
}`;

/** With data, each copy of the line is one of two values, and `latest` is the one last stored. */
function german(hasData) {
  const data = (text) => (hasData ? text : '');
  return `
typedef Access enumeration { nothing, reading, writing };
typedef Order enumeration { silence, invalidate, grantShared, grantExclusive };
component Client {
  behavior {
    location up;
    var holds : Access = nothing;
    var request : Access = nothing;
    var order : Order = silence;
    var ack : boolean = false;
    var isSharer : boolean = false;
    var isDue : boolean = false;
    var isServed : boolean = false;
    ${data('var line : 0..1 = 0; var coming : 0..1 = 0; var going : 0..1 = 0;')}
    step askShared: up -> up when request = nothing and holds = nothing do request := reading;
    step askExclusive: up -> up when request = nothing and holds != writing do request := writing;
    on heard: up -> up when request != nothing
      do request := nothing, isServed := true, isDue := isSharer;
    on listed: up -> up do isDue := isSharer;
    on recall: up -> up when isDue and order = silence do order := invalidate, isDue := false;
    step yield: up -> up when order = invalidate and not ack
      do order := silence, ack := true, holds := nothing${data(', going := line, line := 0')};
    on acked: up -> up when ack do ack := false, isSharer := false${data(', going := 0')};
    on granted: up -> up when isServed and order = silence do isSharer := true, isServed := false;
    step takeShared: up -> up when order = grantShared
      do order := silence, holds := reading${data(', line := coming, coming := 0')};
    step takeExclusive: up -> up when order = grantExclusive
      do order := silence, holds := writing${data(', line := coming, coming := 0')};
    on store: up -> up when holds = writing${data(' do line := 1 - line')};
  }
}
component Home {
  behavior {
    location idle, busy;
    var wanted : Access = nothing;
    var isLent : boolean = false;
    ${data('var memory : 0..1 = 0; var latest : 0..1 = 0;')}
    on hear: idle -> busy;
    on recall: busy -> busy when wanted = writing or isLent;
    on collect: busy -> busy when not isLent;
    on reclaim: busy -> busy when isLent do isLent := false;
    on share: busy -> idle when wanted = reading and not isLent do wanted := nothing;
    on lend: busy -> idle when wanted = writing and not isLent do wanted := nothing, isLent := true;
  }
}
system S {
  component Home h;
  component Client p[*];
  interaction hear(i in p): h.hear, p[i].heard broadcast p.listed do h.wanted := p[i].request;
  interaction recall(i in p): h.recall, p[i].recall;
  interaction collect(i in p): h.collect, p[i].acked;
  interaction reclaim(i in p): h.reclaim, p[i].acked ${data('do h.memory := p[i].going')};
  interaction share(i in p): h.share, p[i].granted
    do p[i].order := grantShared${data(', p[i].coming := h.memory')};
  interaction lend(i in p): h.lend, p[i].granted when forall j in p: not p[j].isSharer
    do p[i].order := grantExclusive${data(', p[i].coming := h.memory')};
  interaction store(i in p): p[i].store ${data('do h.latest := 1 - p[i].line')};
  never clash(i, j in p): p[i].holds = writing and p[j].holds != nothing;
  ${data(`never staleLine(i in p): p[i].holds != nothing and p[i].line != h.latest;
  never staleMemory: not h.isLent and h.memory != h.latest;`)}
}`;
}

const protocol = (name, text, bug, size, seconds = 1) => {
  if (!text.includes(bug[0])) throw new Error(`${name} has no '${bug[0]}'`);
  return { name, text, buggy: text.replace(...bug), size, seconds };
};

export const PROTOCOLS = [
  protocol('Bakery', BAKERY, ['forall j != i', 'forall j < i'], 2),
  protocol('Ticket lock', TICKET_LOCK, ['ticket = l.serving', 'ticket <= l.serving + 1'], 2),
  protocol('Burns', BURNS, ['confirm when forall j < i: not p[j].flag', 'confirm'], 2),
  protocol('Szymanski', SZYMANSKI, ['queue when forall j != i', 'queue when forall j > i'], 2),
  protocol('Dijkstra', DIJKSTRA, ['enter when forall j != i', 'enter when exists j != i'], 3),
  protocol('MESI', MESI, ['snoopRead: exclusive | modified', 'snoopRead: modified'], 2),
  protocol(
    'MOESI',
    MOESI,
    ['snoopClaim: shared | exclusive | owned', 'snoopClaim: shared | exclusive'],
    2,
  ),
  protocol('Berkeley', BERKELEY, ['snoopWrite: unowned | ', 'snoopWrite: '], 2),
  protocol('Illinois', ILLINOIS, ['when forall j != i', 'when exists j != i'], 3),
  protocol(
    'German',
    german(false),
    ['forall j in p: not p[j].isSharer', 'not p[i].isSharer'],
    2,
    10,
  ),
  protocol('German with data', german(true), ['do h.memory := p[i].going', ''], 1, 10),
];
