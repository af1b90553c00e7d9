import { readLesson } from '@/lib/course/lesson';
import { listLessonFolders } from '@/lib/course/project-folder';
import { loadCheatSheet, loadGlossary, loadKnownErrors } from '@/lib/course/reference';
import { DIAGNOSES } from '@/lib/diagnose/catalog';
import { listQuestions } from '@/lib/interview/questions';
import { questionPath } from '@/lib/interview/paths';
import { entriesOfPage } from './page-entries';
import type { SearchEntry } from './search-index';

const lessons = () =>
  listLessonFolders()
    .map(readLesson)
    .flatMap(({ page, slug, number, title, summary }) =>
      entriesOfPage(page, {
        href: `/learn/${slug}`,
        title,
        context: `Lesson ${number}`,
        text: `${summary} (${slug})`,
      }),
    );

const questions = () =>
  listQuestions().map(({ slug, ask, short, spoken }) => ({
    href: questionPath(slug),
    title: ask,
    context: 'Interview question',
    text: [short, ...spoken].join(' '),
  }));

function cheatSheet() {
  const page = loadCheatSheet();
  const { title, summary: text } = page.meta;
  return entriesOfPage(page, { href: '/reference#cheat-sheet', title, context: 'Reference', text });
}

const glossary = () =>
  loadGlossary().map(({ anchor, term, meaning }) => ({
    href: `/reference#${anchor}`,
    title: term,
    context: 'Glossary',
    text: meaning,
  }));

const diagnoses = () =>
  Object.entries(DIAGNOSES).map(([code, { title, cause, fix }]) => ({
    href: `/reference#${code}`,
    title: `${code}: ${title}`,
    context: 'Diagnosis',
    text: `${cause} ${fix}`,
  }));

const errorMessages = () =>
  loadKnownErrors().map(({ anchor, message, meaning, causes }) => ({
    href: `/reference#${anchor}`,
    title: message,
    context: 'Error message',
    text: [meaning, ...causes.map(({ text }) => text)].join(' '),
  }));

/** To make more of the site searchable, add a source here. */
const SOURCES: (() => SearchEntry[])[] = [
  lessons,
  questions,
  cheatSheet,
  glossary,
  diagnoses,
  errorMessages,
];

const plain = (text: string) => text.replaceAll('`', '').replace(/\s+/g, ' ').trim();

export const listSearchEntries = (): SearchEntry[] =>
  SOURCES.flatMap((source) => source()).map(({ href, title, context, text }) => ({
    href,
    title: plain(title),
    context: plain(context),
    text: plain(text),
  }));
