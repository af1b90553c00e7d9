import { loadComparePage } from '@/lib/compare/load';
import { readIncident } from '@/lib/course/incident';
import { readLesson } from '@/lib/course/lesson';
import { listIncidentFolders, listLessonFolders } from '@/lib/course/project-folder';
import { loadCheatSheet, loadGlossary, loadKnownErrors } from '@/lib/course/reference';
import { DIAGNOSES } from '@/lib/diagnose/catalog';
import { listQuestions } from '@/lib/interview/questions';
import { questionPath } from '@/lib/interview/paths';
import { MOCK_PATH } from '@/lib/mock/links';
import { incidentPath } from '@/lib/store/drills';
import { listAgendas } from '@/lib/workshop/agenda';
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

function comparison() {
  const page = loadComparePage();
  const { title, summary: text } = page.meta;
  return entriesOfPage(page, { href: '/compare', title, context: 'Compare', text });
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

/** Only the tickets, since the rest of a drill gives its cause away. */
const incidents = () =>
  listIncidentFolders()
    .map(readIncident)
    .flatMap(({ ticket, slug, title, summary: text }) =>
      entriesOfPage(ticket, { href: incidentPath(slug), title, context: 'Incident drill', text }),
    );

const mockInterview = () => [
  {
    href: MOCK_PATH,
    title: 'Mock interview',
    context: 'Interview',
    text: 'A timed interview of 20 or 45 minutes, with a scorecard and a view for the interviewer.',
  },
];

const workshop = () => [
  ...listAgendas().map(({ id, title, summary }) => ({
    href: `/workshop/${id}`,
    title: `Agenda: ${title}`,
    context: 'Workshop',
    text: `${summary} Speaker notes, slides and a handout.`,
  })),
  {
    href: '/workshop#offline',
    title: 'Save for offline',
    context: 'Workshop',
    text: 'Keep the whole site in this browser, and work with no network.',
  },
];

/** To make more of the site searchable, add a source here. */
const SOURCES: (() => SearchEntry[])[] = [
  lessons,
  questions,
  comparison,
  cheatSheet,
  glossary,
  diagnoses,
  errorMessages,
  incidents,
  mockInterview,
  workshop,
];

const plain = (text: string) => text.replaceAll('`', '').replace(/\s+/g, ' ').trim();

export const listSearchEntries = (): SearchEntry[] =>
  SOURCES.flatMap((source) => source()).map(({ href, title, context, text }) => ({
    href,
    title: plain(title),
    context: plain(context),
    text: plain(text),
  }));
