import { join } from 'node:path';
import { Suspense, type ComponentProps, type PropsWithChildren } from 'react';
import { Debrief } from '@/components/incident/debrief';
import { ModelAnswer, RedFlags } from '@/components/interview/model-answer';
import { CompareButton } from '@/components/lesson/compare-button';
import { Mdx } from '@/components/lesson/mdx';
import type { ChoiceProps } from '@/components/lesson/prediction';
import { describeChecks, projectBlocks } from '@/components/lesson/project-blocks';
import { splitChildren } from '@/components/lesson/split-children';
import type { Incident } from '@/lib/course/incident';
import type { Lesson } from '@/lib/course/lesson';
import { findElements } from '@/lib/course/mdx-tree';
import { readFiles } from '@/lib/course/project-folder';
import type { Question } from '@/lib/interview/questions';
import type { Scenario } from '@/lib/mock/scenarios';
import { AfterCause, CausePicker } from './cause-picker';
import { InterviewProvider } from './interview-context';
import { PartFrame, WithAnswers } from './part-frame';
import { ProjectPart, ScoredChecks } from './project-part';
import { QuestionPart } from './question-part';

const Nothing = () => null;

/** Predict reads its props. */
const Choice = (_props: ChoiceProps) => null;

function TaskPage(frame: ComponentProps<typeof PartFrame>) {
  return (
    <Suspense>
      <InterviewProvider>
        <PartFrame {...frame} />
      </InterviewProvider>
    </Suspense>
  );
}

export function ConceptTask({ question }: { question: Question }) {
  const { slug, ask, rubric } = question;
  const answer = (
    <>
      <ModelAnswer question={question} />
      <RedFlags question={question} />
    </>
  );
  const followUps = question.followUps.map(({ ask, answer }) => ({
    ask,
    answer: (
      <div className="prose">
        <Mdx page={answer} />
      </div>
    ),
    rubric: ['Makes the main point of our answer'],
  }));
  return (
    <TaskPage part="concept" slug={slug}>
      <QuestionPart asked={[{ ask, answer, rubric }, ...followUps]} />
    </TaskPage>
  );
}

export function TransportTask({ scenario }: { scenario: Scenario }) {
  const { slug, ask, rubric } = scenario;
  return (
    <TaskPage part="transport" slug={slug}>
      <QuestionPart asked={[{ ask, answer: <ModelAnswer question={scenario} />, rubric }]} />
    </TaskPage>
  );
}

/** A lesson's exercise, with neither its text nor its hints. */
export async function CodingTask({ lesson: { slug, page, project } }: { lesson: Lesson }) {
  const folder = page.folder!;
  const { children } = findElements(page.tree, 'Exercise')[0]!;
  const { reads, open } = page.meta;
  return (
    <TaskPage part="coding" slug={slug}>
      <ProjectPart title="A coding task" name={slug} {...project!} reads={reads} open={open}>
        <Mdx
          page={{ ...page, imports: [], tree: { type: 'root', children } }}
          blocks={{ ...projectBlocks(folder), Hint: Nothing }}
        />
        <ScoredChecks {...await describeChecks(folder)} />
        <WithAnswers>
          <CompareButton solution={readFiles(join(folder.path, 'solution'))} />
        </WithAnswers>
      </ProjectPart>
    </TaskPage>
  );
}

export async function IncidentTask({ incident }: { incident: Incident }) {
  const { slug, title, page, folder, project, reads, open } = incident;
  const checks = await describeChecks(folder);
  const blocks = {
    ...projectBlocks(folder),
    Clue: Nothing,
    Choice,
    Predict({ children }: PropsWithChildren) {
      const { picked, rest } = splitChildren(children, Choice);
      return <CausePicker choices={picked}>{rest}</CausePicker>;
    },
    Fix: ({ children }: PropsWithChildren) => (
      <AfterCause>
        {children}
        <ScoredChecks {...checks} />
      </AfterCause>
    ),
    Debrief: ({ children }: PropsWithChildren) => (
      <WithAnswers>
        <h2>Debrief</h2>
        <Debrief incident={incident}>{children}</Debrief>
      </WithAnswers>
    ),
  };
  return (
    <TaskPage part="incident" slug={slug}>
      <ProjectPart title={title} name={slug} {...project} reads={reads} open={open}>
        <Mdx page={page} blocks={blocks} />
      </ProjectPart>
    </TaskPage>
  );
}
