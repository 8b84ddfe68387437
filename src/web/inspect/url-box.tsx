import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { INSPECT, type InspectExample } from "../../messages/page/inspect.ts";
import { twoLinks } from "../../document/links.ts";
import { localized } from "../language.ts";
import { Button } from "../ui/button.tsx";
import { CharsetSelect } from "../ui/charset-select.tsx";
import { Switch } from "../ui/switch.tsx";
import { hasPassword, mask } from "./analysis.ts";
import { useFocusOnceDrawn } from "./focus.ts";
import { charset, commit, openInInspect, secondUrl, showsPassword, typeInto, url } from "./state.ts";
import { TextBox } from "./text-box.tsx";

const URL_BOX_ID = "inspect-url";
const SECOND_BOX_ID = "inspect-second-url";

const EXAMPLES: readonly (readonly [name: InspectExample, url: string, secondUrl?: string])[] = [
  ["split", "https://example.com/search?q=C++%20&%20Java&since=2024-04-01T09:00:00+09:00"],
  [
    "nested",
    "https://xn--28j8b.example/login#next=%2Fauth%3Fredirect_uri%3Dhttps%253A%252F%252Fapp.example%252Fcb%253Fq%253D%2525E7%25258C%2525AB",
  ],
  ["garbled", "https://example.jp/caf%C3%83%C2%A9/menu%2520list?q=%93%FA%96%7B%8C%EA&amp;page=2"],
  [
    "mismatch",
    "https://app.example/cb",
    "https://id.example/authorize?client_id=a1&redirect_uri=http%3A%2F%2Fapp.example%2Fcb%2F",
  ],
];

const isKeystroke = ({ inputType = "", data }: Partial<InputEvent>): boolean =>
  inputType.startsWith("delete") || (inputType === "insertText" && data?.length === 1);

function typeFirst(text: string, event: Partial<InputEvent>): void {
  const isPaste = /^insert(?:From|Text)/.test(event.inputType ?? "") && !isKeystroke(event);
  const [first, second] = (isPaste && twoLinks(text)) || [];
  batch(() => {
    typeInto("url", text, isKeystroke(event));
    if (first) commit("split", { url: first, secondUrl: second });
  });
}

/** The button that was pressed is about to disappear. */
const thenFocusBox = (action: () => void) => (): void => {
  action();
  document.getElementById(URL_BOX_ID)?.focus();
};

export const PasswordSwitch = (): JSX.Element => (
  <Switch
    label={localized(INSPECT).showPassword}
    checked={showsPassword.value}
    onChange={(checked) => (showsPassword.value = checked)}
  />
);

function SecondBox({ text }: { text: string }): JSX.Element {
  const messages = localized(INSPECT).diff;
  const close = (): void => {
    if (text) commit("closed", { secondUrl: undefined });
    else secondUrl.value = undefined;
  };
  return (
    <>
      <div class="row">
        <label for={SECOND_BOX_ID}>{messages.secondUrl}</label>
        <Button
          look="quiet small"
          icon="swap"
          onClick={() => commit("swapped", { url: text, secondUrl: url.value })}
        >
          {messages.swap}
        </Button>
        <Button look="quiet small" icon="close" onClick={thenFocusBox(close)}>
          {messages.close}
        </Button>
      </div>
      <TextBox
        id={SECOND_BOX_ID}
        rows={3}
        placeholder={messages.placeholder}
        text={text}
        mask={mask.value}
        onEdit={(typed, event) => typeInto("secondUrl", typed, isKeystroke(event))}
      />
    </>
  );
}

export function UrlBox(): JSX.Element {
  const messages = localized(INSPECT);
  const second = secondUrl.value;
  const isEmpty = !url.value && !second;
  const focusOnceDrawn = useFocusOnceDrawn();
  const openSecond = (): void => {
    focusOnceDrawn(SECOND_BOX_ID);
    secondUrl.value = "";
  };
  return (
    <div class="card stack tight url-box">
      <div class="row">
        <label for={URL_BOX_ID}>{messages.url}</label>
        {hasPassword.value && <PasswordSwitch />}
        <Button
          look="quiet small"
          icon="close"
          disabled={isEmpty}
          onClick={thenFocusBox(() => commit("cleared", { url: "", secondUrl: second && "" }))}
        >
          {messages.clear}
        </Button>
      </div>
      <TextBox
        id={URL_BOX_ID}
        rows={3}
        placeholder={messages.placeholder}
        text={url.value}
        mask={mask.value}
        onEdit={typeFirst}
      />
      {second !== undefined && <SecondBox text={second} />}
      <div class="row box-options">
        <CharsetSelect
          label={messages.charset}
          value={charset.value}
          leading={["auto", "UTF-8"]}
          onChange={(name) => (charset.value = name)}
        />
        {second === undefined && (
          <Button icon="plus" onClick={openSecond}>
            {messages.diff.open}
          </Button>
        )}
      </div>
      {isEmpty && (
        <p class="row">
          <span class="muted">{messages.examples}</span>
          {EXAMPLES.map(([name, ...urls]) => (
            <Button key={name} look="chip" onClick={thenFocusBox(() => openInInspect(...urls))}>
              {messages.exampleNames[name]}
            </Button>
          ))}
        </p>
      )}
    </div>
  );
}
