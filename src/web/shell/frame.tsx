import type { JSX } from "preact";
import { SHELL } from "../../messages/page/shell.ts";
import { language, localized } from "../language.ts";
import { view, VIEWS } from "../route.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { theme, toggleTheme } from "./document.ts";

function LanguageSwitch(): JSX.Element {
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <Button look="quiet" icon="globe" lang={other} onClick={() => (language.value = other)}>
      {SHELL[other].languageName}
    </Button>
  );
}

function ThemeSwitch(): JSX.Element {
  const { toLight, toDark } = localized(SHELL);
  const [icon, label] = theme.value === "dark" ? (["sun", toLight] as const) : (["moon", toDark] as const);
  return <Button look="quiet square" icon={icon} aria-label={label} title={label} onClick={toggleTheme} />;
}

export function Masthead(): JSX.Element {
  const { views, navigation } = localized(SHELL);
  return (
    <div class="row masthead-row">
      <a class="brand" href="#convert">
        <span class="brand-mark" aria-hidden="true">
          %
        </span>
        urlcodec
      </a>
      <nav class="tabs" aria-label={navigation}>
        {VIEWS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={view.value === name ? "page" : undefined}>
            {views[name]}
          </a>
        ))}
      </nav>
      <div class="masthead-tools">
        <LanguageSwitch />
        <ThemeSwitch />
      </div>
    </div>
  );
}

/** The single file carries its notices inside it; the site has them beside it. */
function Licences(): JSX.Element {
  const label = localized(SHELL).licences;
  const notices = document.getElementById("licences")?.textContent;
  if (!notices) return <a href="./licenses.txt">{label}</a>;
  return (
    <details>
      <summary>{label}</summary>
      <pre lang="en">{notices}</pre>
    </details>
  );
}

export function Footer(): JSX.Element {
  return (
    <>
      <p>
        <Icon name="lock" />
        {localized(SHELL).privacy}
      </p>
      <Licences />
    </>
  );
}
