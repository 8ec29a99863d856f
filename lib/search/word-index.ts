import MiniSearch from 'minisearch';
import type { Entry } from './entry';
import { fields, scorer, type Field } from './ranking';
import type { SearchDocument } from './types';
import { isVariant, stem, termsOf, toWords } from './words';

export interface Match<Document> {
  entry: Entry<Document>;
  /** The words that found it. */
  words: string[];
  score: number;
}

function textOf({ document, name, aliases, codes, descriptionWords }: Entry, field: Field): string[] {
  if (field === 'code') return codes;
  if (field === 'name') return name.words;
  if (field === 'alias') return aliases.flatMap(({ words }) => words);
  return field === 'group' ? toWords(document.group.words) : descriptionWords;
}

/** Finds the tests that have every word of a query. */
export class WordIndex<Document extends SearchDocument> {
  private readonly entries: Entry<Document>[] = [];
  private readonly terms = new Set<string>();
  private readonly index = new MiniSearch<Entry<Document>>({
    idField: 'position',
    fields,
    extractField: (entry, field) =>
      field === 'position' ? entry.position : [...new Set(textOf(entry, field as Field))].join(' '),
    tokenize: (text) => text.split(' '),
    processTerm: (word) => {
      const terms = termsOf(word);
      for (const term of terms) this.terms.add(term);
      return terms;
    },
    searchOptions: { combineWith: 'AND', processTerm: (term) => term },
  });

  add(entry: Entry<Document>): void {
    this.entries[entry.position] = entry;
    this.index.add(entry);
  }

  /** `typed` is the query with its filler, which tells "C. diff PCR" from "C. diff". */
  find(words: string[], { typed = words, inDescriptions = false, isPart = false } = {}): Match<Document>[] {
    // A final "s" marks a plural if the singular is known. Otherwise the word is half typed, like "choles".
    const terms = words.map((word) => (this.terms.has(stem(word)) ? stem(word) : word));
    const scoreOf = scorer(words, terms, typed);
    const search = (mayBeHalfTyped: (term: string, position: number) => boolean) =>
      this.index
        .search(terms.join(' '), {
          fields: fields.filter((field) => inDescriptions || field !== 'description'),
          prefix: (term, position) => term === words[position] && mayBeHalfTyped(term, position),
        })
        .flatMap(({ id, match }) => {
          const entry = this.entries[id as number];
          return entry ? { entry, words, score: scoreOf(entry, match) } : [];
        })
        .filter(({ score }) => score > 0);

    // The "b" of "flu b" and the "2" of "hsv 2" are whole words, unless that finds nothing.
    const matches = search((term) => !/\d/.test(term) && (term.length > 2 || typed.length === 1));
    if (matches.length > 0 || isPart || (isVariant(words.at(-1)) && isVariant(words.at(-2)))) return matches;
    return search((term, position) => !/\d/.test(term) || position === words.length - 1);
  }
}

export function bestFirst<Document>(matches: Match<Document>[]): Match<Document>[] {
  return matches.sort((a, b) => b.score - a.score || a.entry.position - b.entry.position);
}
