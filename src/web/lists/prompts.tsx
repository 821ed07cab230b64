import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnswerCommand } from '../../marshal/command.ts';
import type { JoustView, Pending, View } from '../../save/view.ts';
import { Arms } from '../arms/arms.tsx';
import { ChoicePrompt } from './choice-prompt.tsx';
import { DiceWays } from './dice-ways.tsx';
import './prompts.css';
import { RollPrompt } from './roll-prompt.tsx';
import type { Seat } from './seat.ts';
import { TypedAnswer } from './typed-answer.tsx';

interface Props extends Seat {
  readonly questions: readonly Pending[];
  readonly onAnswer?: () => void;
}

export function Prompts({ questions, ...rest }: Props) {
  if (questions.length === 0) return null;
  return (
    <div class="prompts">
      {questions.map((question, index) => (
        <Prompt
          key={`${question.joust} ${question.address}`}
          {...rest}
          question={question}
          first={index === 0}
        />
      ))}
    </div>
  );
}

function Prompt({
  question,
  first,
  onAnswer,
  ...seat
}: Omit<Props, 'questions'> & { question: Pending; first: boolean }) {
  const { marshal, view, role } = seat;
  const [fault, setFault] = useState<string>();
  const card = useRef<HTMLElement>(null);
  // The button that was pressed has gone with its question, and the keyboard's place with it.
  useLayoutEffect(() => {
    if (!first || document.activeElement !== document.body) return;
    const field =
      matchMedia('(hover: hover)').matches && card.current!.querySelector<HTMLElement>(':scope > form input');
    (field || card.current!).focus({ preventScroll: true });
  }, [first]);

  const answer = (given: Partial<AnswerCommand>, tap?: MouseEvent) => {
    // The second half of a double tap would land on the next question.
    if (tap?.detail === 2) return;
    onAnswer?.();
    const { joust, address } = question;
    const pool = question.kind === 'roll' ? question.pool : undefined;
    marshal
      .send({ do: 'answer', joust, address, pool, ...given }, role)
      .catch((error: unknown) => setFault((error as Error).message));
  };
  const knight = question.knight === null ? undefined : view.knights[question.knight];
  const asking = { ...seat, first, answer };
  return (
    <section
      ref={card}
      class="card prompt"
      tabIndex={-1}
      aria-label={[knight?.name, question.label].filter(Boolean).join(': ')}
    >
      <header>
        {knight && <Arms knight={knight} />}
        <h3>
          <span class="eyebrow">
            {knight && !(question.kind === 'choice' && question.forGameMaster) ? knight.name : 'Game master'}
          </span>
          {question.label}
        </h3>
        {question.kind === 'choice' && question.secret && <span class="badge">secret</span>}
        {knight && <DiceWays />}
      </header>
      {question.kind === 'choice' ? (
        <ChoicePrompt {...asking} question={question} />
      ) : (
        <RollPrompt {...asking} question={question} />
      )}
      {fault && (
        <p class="notice bad" role="alert">
          {fault}
        </p>
      )}
      {knight && question.kind === 'choice' && (
        <details class="small">
          <summary class="muted">Type an answer, a name or standing orders</summary>
          <TypedAnswer
            label="Answer"
            hint="An option, with a name if it needs one; or orders such as “roll for me”."
            onEnter={(text) => answer({ text })}
          />
        </details>
      )}
    </section>
  );
}

export function Waiting({ view, joust }: { view: View; joust: JoustView }) {
  const awaited = joust.account?.waitingFor.map((knight) =>
    knight === null ? 'the game master' : view.knights[knight]!.name,
  );
  if (!awaited?.length) return null;
  return (
    <p class="waiting" role="status">
      Waiting for {awaited.join(' and ')}…
    </p>
  );
}
