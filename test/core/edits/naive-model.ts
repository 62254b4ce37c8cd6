/**
 * A model as plain objects that refer to each other, and its text. It shares no code with the
 * planner, and so can say what a gesture is meant to do.
 *
 * A declaration is `{ kind, name, members }`. A member's `tab` is its configuration, if it has one,
 * and a path is a list of members.
 */
export function print(declarations, style = PLAIN) {
  return declarations
    .map((declaration) => style.statement(tokensOf(declaration, style), ''))
    .join('');
}

export function pathText(path, index) {
  return path.map(({ name, size }) => (size ? `${name}[${index}]` : name)).join('.');
}

const PLAIN = {
  statement: (tokens) => tokens.join(' ') + (tokens.at(-1) === '}' ? '\n' : ';\n'),
};

/** Comments between any two tokens, tabs, missing and doubled semicolons, and crowded lines. */
export function oddStyle({ pick, chance }) {
  let comments = 0;
  const block = () => pick([`/*c${++comments}*/`, `/* c${++comments} ; } */`]);
  const line = () =>
    pick([`// c${++comments}\n`, `// c${++comments} { /* \n`, `/* c${++comments}\n*/`]);
  const [indent, noise, semicolons] = [
    pick(['', ' ', '\t', '    ']),
    pick([0, 0.2, 1]),
    pick([0, 0.5, 1]),
  ];

  function gap(token) {
    if (!chance(noise)) return ' ';
    const mayBreak = ['.', '[', ',', ':', '=', '<=', '{', 'on', 'to'].includes(token);
    return pick([' ', '\t', '\u00a0']) + (mayBreak && chance(0.5) ? line() : block());
  }
  return {
    statement(tokens, isLast) {
      const text = tokens.reduce((text, token, at) => text + gap(tokens[at - 1]) + token);
      const isBlock = tokens.at(-1) === '}';
      const hasSemicolon = isBlock ? chance(0.1) : chance(semicolons);
      const end = hasSemicolon ? pick([';', ';', ';', ' ;', ';;', `${block()};`]) : '';
      const breaks = ['\n', '\n', '\n\n', ` ${line()}`, `\n${line()}`];
      const after = pick(isBlock || hasSemicolon || isLast ? [...breaks, '', ' '] : breaks);
      return indent + text + end + after;
    },
  };
}

function tokensOf(item, style) {
  const size = item.size ? ['[', item.size, ']'] : [];
  switch (item.kind) {
    case 'port':
      return [item.direction, item.type.name, item.name, ...size];
    case 'instance':
      return ['component', item.type.name, item.name, ...size];
    case 'property':
      return [
        'property',
        item.name,
        ...(item.type ? [':', item.type] : []),
        ...(item.value ? ['=', item.value] : []),
      ];
    case 'bound':
      return [...pathTokens(item.path, '...'), '<=', item.limit];
    case 'link': {
      const links = item.providers.map((provider) => linkTokens(item.consumer, provider));
      return links.length === 1
        ? links[0]
        : ['any', '[', ...links.flatMap((link) => [...link, ',']).slice(0, -1), ']'];
    }
    case 'configuration':
      return ['configuration', item.name, ...body(item.owner, item, style)];
    default:
      return [item.kind, item.name, ...body(item, undefined, style)];
  }
}

function body(owner, tab, style) {
  const members = owner.members.filter((member) => member.tab === tab);
  const texts = members.map((member, at) =>
    style.statement(tokensOf(member, style), at === members.length - 1),
  );
  return ['{', texts.join(''), '}'];
}

function linkTokens(consumer, provider) {
  const [need, offer] = [pathTokens(consumer, '...'), pathTokens(provider, '0')];
  return consumer.at(-1).type.kind === 'budget'
    ? [...need, 'runs', 'on', ...offer]
    : [...offer, 'outputs', 'to', ...need];
}

function pathTokens(path, index) {
  return path.flatMap(({ name, size }) => ['.', name, ...(size ? ['[', index, ']'] : [])]).slice(1);
}
