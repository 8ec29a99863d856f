import { fold } from '@/lib/text/fold';
import { plainText } from '@/lib/text/markup';
import type { SearchDocument } from './types';

/** Finds the tests whose name or description contains a folded text, even inside a word, or whose code starts with it. */
export class LiteralSearch<Document extends SearchDocument> {
  private readonly texts: { document: Document; name: string; description: string }[];

  constructor(documents: Document[]) {
    this.texts = documents.map((document) => ({
      document,
      name: fold(plainText(document.name)),
      description: fold(plainText(document.description)),
    }));
  }

  find(text: string): Document[] {
    const code = text.replace(/[\s-]/g, '').toUpperCase();
    const found = [
      ...(/^[A-Z]+0/.test(code) ? this.texts.filter(({ document }) => document.code?.startsWith(code)) : []),
      ...this.texts.filter(({ name }) => name.includes(text)),
      ...this.texts.filter(({ description }) => description.includes(text)),
    ];
    return [...new Set(found)].map(({ document }) => document);
  }
}
