// What surrounds every view: the bar with its tabs, and the legend of marks.
import type { ComponentChildren } from "preact";
import { currentView, href, subject } from "./route";

export interface Tab {
  view: string;
  label: string;
}

const Logo = () => (
  <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true">
    <rect width="24" height="24" rx="6" fill="var(--accent-solid)" />
    <path d="M12 6.5 6.5 12 12 17.5 17.5 12Z" fill="none" stroke="#fff" stroke-width="1.4" />
    <path
      d="M12 6.5h0M6.5 12h0M17.5 12h0M12 17.5h0"
      stroke="#fff"
      stroke-width="4.6"
      stroke-linecap="round"
    />
  </svg>
);

function switchTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
}

/** The page follows the system's theme, until the button says otherwise. */
export function followSystemTheme(): void {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => {
    document.documentElement.dataset.theme = dark.matches ? "dark" : "light";
  };
  follow();
  dark.addEventListener("change", follow);
}

interface ShellProps {
  tabs: Tab[];
  search?: ComponentChildren;
  children: ComponentChildren;
}

export const Shell = ({ tabs, search, children }: ShellProps) => (
  <>
    <header class="top">
      <div>
        <a class="brand" href={href("")}>
          <Logo />
          incgraph
        </a>
        <nav aria-label="Views">
          {tabs.map(({ view, label }) => (
            <a key={view} href={href(view)} aria-current={view === currentView() ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {search}
        <button class="theme" aria-label="Switch between light and dark" onClick={switchTheme}>
          <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
            <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
            <path d="M8 1.5a6.5 6.5 0 0 1 0 13Z" fill="currentColor" />
          </svg>
        </button>
      </div>
    </header>
    <main key={subject()} tabIndex={-1}>
      {children}
    </main>
    <footer>
      <b>~</b> marks an estimate, <b>≥</b> a lower bound, <b>≤</b> an upper bound, and <b>–</b> what the input
      cannot tell.
    </footer>
  </>
);
