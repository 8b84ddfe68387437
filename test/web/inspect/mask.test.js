import { expect, test } from "vitest";
import { editBehindMask } from "../../../src/web/ui/box-text.ts";

test.each([
  ["//u:•••@h/x", 11, "//u:abc@h/x"],
  ["//u:••@h", 5, "//u:ac@h"],
  ["//u:•X••@h", 6, "//u:aXbc@h"],
  ["//v:pw@h", 8, "//v:pw@h"],
  ["", 0, ""],
])("editing behind the mask into %j", (edited, caret, expected) => {
  expect(editBehindMask("//u:abc@h", "//u:•••@h", edited, caret)).toBe(expected);
});
