/** Texts of about `size` characters that would make a careless reader take quadratic time, or worse. */
export function hostileTexts(size: number): [string, string][] {
  const units = [
    ...[" ", "\n", "a", "#", ">", "`", "*", "?", "-", "$ ", " \r", "a\b", "➜ a ", "\x1b", "\x1b[", "\x1b]", "\x1b[1;"],
    ...[
      "\x1b[999Cx\n",
      "\x1b[999@x\b",
      "\n\x1b[99A",
      '$ echo "',
      "$ pwd '\n",
      "Author ",
      "1.\n",
      "## 1. best\n",
      "```\n",
    ],
    ...["What did you try that did not ", "## The best strategy\n", "why or why "],
  ];
  return units.map((unit) => [JSON.stringify(unit), unit.repeat(size / unit.length)]);
}
