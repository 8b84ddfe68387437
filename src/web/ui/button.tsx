import type { ComponentProps, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";

type Props = ComponentProps<"button"> & {
  /** Its classes: `primary`, `quiet`, `small`, `chip`, or one that places it. */
  look?: string;
  icon?: IconName;
};

export const Button = ({ look = "small", icon, children, ...attributes }: Props): JSX.Element => (
  <button {...attributes} type="button" class={`button ${look}`}>
    {icon && <Icon name={icon} />}
    {children}
  </button>
);
