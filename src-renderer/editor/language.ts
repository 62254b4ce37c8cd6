import {
  continuedIndent,
  defineLanguageFacet,
  delimitedIndent,
  foldInside,
  foldNodeProp,
  indentNodeProp,
  Language,
  languageDataProp,
} from '@codemirror/language';
import { styleTags, tagHighlighter, tags } from '@lezer/highlight';
import {
  BEHAVIOR_KEYWORDS,
  DECLARATION_KEYWORDS,
  INNER_KEYWORDS,
  MEMBER_KEYWORDS,
  RESERVED_WORDS,
} from '@core/syntax/keywords';
import { parser } from '@core/syntax/qrml.grammar';
import { WindowedParser } from './windowed-parser';

const KEYWORDS = [
  RESERVED_WORDS,
  DECLARATION_KEYWORDS,
  MEMBER_KEYWORDS,
  BEHAVIOR_KEYWORDS,
  INNER_KEYWORDS,
].flat();

const languageData = defineLanguageFacet({
  commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
  closeBrackets: { brackets: ['(', '[', '{', '"'] },
  indentOnInput: /^\s*[}\])]$/,
});

/** The compiler's grammar, with what an editor adds to it. */
export const editorParser = parser.configure({
  props: [
    languageDataProp.add({ Source: languageData }),
    styleTags({
      [[...new Set(KEYWORDS)].join(' ')]: tags.keyword,
      TypeName: tags.typeName,
      'Component/DefinedName PortType/DefinedName Typedef/DefinedName': tags.typeName,
      'ConfigurationName Configuration/DefinedName LocationName': tags.labelName,
      FunctionName: tags.function(tags.variableName),
      'Number UnitName': tags.number,
      String: tags.string,
      'LineComment BlockComment': tags.comment,
    }),
    indentNodeProp.add({
      'Body Enumeration': delimitedIndent({ closing: '}', align: false }),
      List: delimitedIndent({ closing: ']', align: false }),
      'Parenthesized Call': delimitedIndent({ closing: ')', align: false }),
      'Constant Property Field Constraint Objective Requirement Edge Interaction Never':
        continuedIndent(),
      BlockComment: () => null,
    }),
    foldNodeProp.add({
      'Body List': foldInside,
      BlockComment: ({ from, to }) => ({ from: from + 2, to: to - 2 }),
    }),
  ],
});

export const qrmlLanguage = new Language(
  languageData,
  new WindowedParser(editorParser),
  [],
  'qrml',
);

/** The classes are coloured in editor.css. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'code-keyword' },
  { tag: [tags.typeName, tags.function(tags.variableName)], class: 'code-type' },
  { tag: tags.labelName, class: 'code-configuration' },
  { tag: tags.number, class: 'code-number' },
  { tag: tags.string, class: 'code-string' },
  { tag: tags.comment, class: 'code-comment' },
]);
