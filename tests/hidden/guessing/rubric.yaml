# The code review: ten minutes with the student and their code.
review:
  trace:
    title: Traces a search
    asks: Pick a range and a secret, and have them trace `binary` or `jump`.
    marks: { 3: unaided, 1.5: with a prompt, 0: cannot follow their code }
  bounds:
    title: Explains the bounds
    asks: What do their bounds mean, and why is the midpoint safe?
    marks: { 2: both, 1: one of these, 0: neither }
  change:
    title: Makes a change
    asks: Ask for a small change, and for its effect before they run it.
    marks: { 2: makes it and predicts it, 1: one of these, 0: neither }
  style:
    title: The code reads well
    marks: { 2: "clear names, and nothing repeated", 1: one of these, 0: neither }
  steps:
    title: Worked in steps
    asks: With no history, mark this on their own account.
    marks: { 1: commits that say what changed, 0.5: a few large commits, 0: all at once }
