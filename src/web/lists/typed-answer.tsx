import { useId, useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly hint: string;
  /** How the text so far is understood. */
  readonly echo?: (text: string) => string | undefined;
  readonly onEnter: (text: string) => void;
}

export function TypedAnswer({ label, hint, echo, onEnter }: Props) {
  const [text, setText] = useState('');
  const help = useId();
  const enter = (event: Event) => {
    event.preventDefault();
    // An empty answer would mean digital dice.
    if (text.trim()) onEnter(text);
  };
  return (
    <form class="typed" onSubmit={enter}>
      <input
        aria-label={label}
        aria-describedby={help}
        placeholder={label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button>Enter</button>
      <small id={help} class="muted">
        {(text && echo?.(text)) || hint}
      </small>
    </form>
  );
}
