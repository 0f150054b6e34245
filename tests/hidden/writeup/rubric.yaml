# The statement of AI use carries no points, so it has no row.
writeup:
  q1:
    title: 1. The best strategy
    asks: "Going by your plot, which strategy is best? Does your `isBetterThan` agree, and why?"
    answer: writeup.md
    marks:
      1: "Names `binary` from the plot, and says which figures their `isBetterThan` compares"
      0.5: "Names `binary`, with no evidence of their own"
      0: Wrong or missing
  q2:
    title: 2. What linear costs
    asks: "How many questions does `linear` need for n numbers, as a function of n?"
    answer: writeup.md
    marks:
      1: "n questions at worst and about n/2 on average, tied to their plot or code"
      0.5: "Says that it grows with n, and no more"
      0: Wrong or missing
  q3:
    title: 3. The steps in binary's curve
    asks: "At which sizes does the curve of `binary` step up? What is its cost as a function of n?"
    answer: writeup.md
    marks:
      1: "Just past each power of two, and ceil(log2 n), read from their plot"
      0.5: "The powers of two or the logarithm alone"
      0: Wrong or missing
  q4:
    title: 4. The shape of jump
    asks: "What shape does the curve of `jump` have, and why? How did you choose your stride?"
    answer: writeup.md
    marks:
      1: "About n/stride hops plus one stride of walking, least near the square root of n"
      0.5: "The shape or the stride, without the reason"
      0: Wrong or missing
  q5:
    title: 5. Why lucky loses
    asks: "If `lucky` can stop early and `binary` cannot, why does its extra question make it worse?"
    answer: writeup.md
    marks:
      1: "The extra question rules out one number, yet nearly doubles the cost of a round"
      0.5: "Says only that it asks more"
      0: Wrong or missing
  q6:
    title: 6. Winning in one question
    asks: "Which strategies can win with a single question on [0, 100)? For which secrets do they?"
    answer: writeup.md
    marks:
      1: "`linear` at min and `lucky` at the middle; `binary` only on two numbers; `clever` late in a deck"
      0.5: "The strategies, without their secrets"
      0: Wrong or missing
  q7:
    title: 7. Is it even
    asks: "Suppose that the keeper also said whether the secret is even: could you beat `binary`? Why, or why not?"
    answer: writeup.md
    marks:
      1: "No: any yes-or-no question at best halves what is possible"
      0.5: "No, without the reason"
      0: Wrong or missing
  q8:
    title: 8. The missing curve
    asks: "Why does the plot have no curve for `clever`?"
    answer: writeup.md
    marks:
      1: "A fresh keeper has no earlier secrets, so `clever` would be `binary`"
      0.5: "Says only that it depends on earlier games"
      0: Wrong or missing
  q9:
    title: 9. Something that failed first
    asks: "What did you try that did not work? How did you find the cause, and what did you change?"
    answer: writeup.md
    marks:
      1: "A real symptom, its cause and the fix"
      0.5: "A symptom or a fix, without the cause"
      0: Wrong or missing
  q10:
    title: 10. The merge conflict
    asks: "What did each side of the conflict hold? How did you settle it?"
    answer: writeup.md
    marks:
      1: "What each side changed, and why the new name and their own answer were both kept"
      0.5: "What they did, without what each side held"
      0: Wrong or missing
