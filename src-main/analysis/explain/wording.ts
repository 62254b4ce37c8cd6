import type { Comparator } from '@core/syntax/ast';

export const COMPARISON_WORDS: Record<Comparator, string> = {
  '=': '',
  '!=': 'other than ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};
