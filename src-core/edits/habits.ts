import type { BodySyntax, MemberSyntax } from '../syntax/ast';
import type { ParsedFile } from '../syntax/parse';
import { endOfLine, indentAt, startsLine } from './spacing';

/** How the author of a file writes. */
export interface Habits {
  /** One step of indentation. */
  readonly indent: string;
  readonly hasSemicolons: boolean;
}

const DECLARATIONS_READ = 50;

export function habitsOf({ text, declarations }: ParsedFile): Habits {
  let indent: string | undefined;
  let semicolonLead = 0;

  const read = (body: BodySyntax, offset: number, outer: string): void => {
    for (const member of body.members) {
      const own = indentAt(text, offset + member.from);
      const isDeeper = own.length > outer.length && own.startsWith(outer);
      if (isDeeper && startsLine(text, offset + member.from)) indent ??= own.slice(outer.length);
      if (hasBraces(member)) read(member.body, offset, own);
      else count(offset + member.to);
    }
  };
  // Within a line there is no choice, and before a brace even semicolon writers leave it out.
  const count = (end: number): void => {
    if (endOfLine(text, end) !== undefined) semicolonLead += text[end - 1] === ';' ? 1 : -1;
  };

  for (const { offset, syntax } of declarations.slice(0, DECLARATIONS_READ)) {
    if ('body' in syntax && syntax.body) read(syntax.body, offset, indentAt(text, offset));
    else count(offset + syntax.to);
  }
  return { indent: indent ?? '  ', hasSemicolons: semicolonLead >= 0 };
}

/** Such a member ends at its `}` and takes no `;`. */
export function hasBraces(member: MemberSyntax): member is MemberSyntax & { body: BodySyntax } {
  return 'body' in member && member.body !== undefined;
}
