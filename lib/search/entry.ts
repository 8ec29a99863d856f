import { generalWords } from '@/content/catalog/search-vocabulary';
import type { Markup } from '@/content/types';
import type { SearchDocument } from './types';
import { stem, termsOf, toWords, withoutFillers } from './words';

/** A name or an alias. */
export interface Label {
  text: Markup;
  words: string[];
  terms: string[];
  /** Equal for a query of the same words, whatever their order and filler. */
  key: string;
}

/** A document with its text prepared for matching. */
export interface Entry<Document = SearchDocument> {
  document: Document;
  position: number;
  name: Label;
  aliases: Label[];
  codes: string[];
  descriptionWords: string[];
}

export function keyOf(words: string[]): string {
  const meaningful = withoutFillers(words).map((word) => termsOf(word)[0]);
  return [...new Set(meaningful)].sort().join(' ');
}

function toLabel(text: Markup): Label {
  const words = toWords(text);
  return { text, words, terms: words.flatMap(termsOf), key: keyOf(words) };
}

export function toEntry<Document extends SearchDocument>(
  document: Document,
  position: number,
): Entry<Document> {
  const { name, description, code, loinc, formerName, aliases } = document;
  return {
    document,
    position,
    name: toLabel(name),
    aliases: (formerName ? [formerName, ...aliases] : aliases).map(toLabel),
    codes: [code, loinc].flatMap((text) => (text ? toWords(text).join('') : [])),
    descriptionWords: toWords(description),
  };
}

function has(label: Label, word: string): boolean {
  const start = stem(word);
  // The "c" of "c diff" is the alias's "C.", not the start of "Clostridioides".
  return label.terms.some((term) => (word.length > 2 ? term.startsWith(start) : term === word));
}

/** The alias that accounts for most of the words that the name lacks. */
export function closestAlias(entry: Entry, words: string[]): Label | undefined {
  const missing = words.filter((word) => !has(entry.name, word));
  if (missing.length === 0) return undefined;
  const key = keyOf(words);
  const [best] = entry.aliases
    .map((alias) => ({
      alias,
      count: missing.filter((word) => has(alias, word)).length,
      // Of equal aliases, show the one that was typed: "gripe", not "flu".
      likeness: Number(alias.key === key) + missing.filter((word) => alias.words.includes(word)).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count || b.likeness - a.likeness);
  return best?.alias;
}

/** Whether the words all come from the name, or from an alias that has two or more and the name. */
export function isOneLabel(entry: Entry, words: string[]): boolean {
  const alias = closestAlias(entry, words);
  const inAlias = words.filter((word) => alias && has(alias, word));
  return inAlias.length !== 1 && words.every((word) => inAlias.includes(word) || has(entry.name, word));
}

const general = new Set(toWords(generalWords).flatMap(termsOf));
const shortestDistinctive = 6;

/** Whether the words name this test by themselves, as "flu" and "klebsiella" do, and "fever" doesn't. */
export function isNamedBy({ name, aliases, codes }: Entry, words: string[]): boolean {
  const terms = words.flatMap(termsOf);
  if (terms.every((term) => general.has(term))) return false;
  const isDistinctive = (word: string) => word.length >= shortestDistinctive && !general.has(stem(word));
  return (
    words.some((word) => codes.includes(word)) ||
    name.words.some((word) => isDistinctive(word) && words.includes(word)) ||
    [name, ...aliases].some(({ key }) => key.split(' ').every((term) => terms.includes(term)))
  );
}
