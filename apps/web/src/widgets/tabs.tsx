import type { JSX, KeyboardEvent, ReactNode } from 'react';

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; name: string; icon: ReactNode; panel: ReactNode }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** Beside the tabs. */
  aside: ReactNode;
  /** Above whichever panel is shown. */
  notices: ReactNode;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Hidden panels stay mounted, so playback and the undo history survive a switch. */
export function Tabs<Id extends string>(props: TabsProps<Id>): JSX.Element {
  const { tabs, selected, onSelect } = props;
  const step = ({ key }: KeyboardEvent, from: number): void => {
    if (!STEPS[key]) return;
    const { id } = tabs[(from + STEPS[key] + tabs.length) % tabs.length];
    onSelect(id);
    document.getElementById(`${id}-tab`)?.focus();
  };
  return (
    <>
      <div className="tab-bar">
        <div role="tablist" aria-label={props.label}>
          {tabs.map(({ id, name, icon }, i) => (
            <button
              key={id}
              id={`${id}-tab`}
              type="button"
              role="tab"
              aria-selected={id === selected}
              aria-controls={`${id}-panel`}
              tabIndex={id === selected ? 0 : -1}
              onClick={() => onSelect(id)}
              onKeyDown={(event) => step(event, i)}
            >
              {icon}
              {name}
            </button>
          ))}
        </div>
        {props.aside}
      </div>
      {props.notices}
      {tabs.map(({ id, panel }) => (
        <div
          key={id}
          id={`${id}-panel`}
          role="tabpanel"
          aria-labelledby={`${id}-tab`}
          hidden={id !== selected}
        >
          {panel}
        </div>
      ))}
    </>
  );
}
