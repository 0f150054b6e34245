import type { Position } from "../../../grader/units/bulls-and-cows/judge/index.ts";

/** Small positions, with the groups that each guess makes, and its entropy. */
// prettier-ignore
export const POSITIONS: Position[] = [
  // The better guess comes last.
  { candidates: [6231, 9806], options: [
    { guess: 8175, groups: [[6231, 9806]], bits: 0 },
    { guess: 8435, groups: [[6231], [9806]], bits: 1 },
  ] },
  // The better guess comes first.
  { candidates: [1286, 2351, 4725], options: [
    { guess: 2057, groups: [[1286], [2351], [4725]], bits: 1.5849625007211559 },
    { guess: 7140, groups: [[1286, 2351], [4725]], bits: 0.9182958340544893 },
  ] },
  // The best guess cannot win.
  { candidates: [9203, 9387, 9850], options: [
    { guess: 9203, groups: [[9203], [9387, 9850]], bits: 0.9182958340544893 },
    { guess: 9328, groups: [[9203], [9387], [9850]], bits: 1.5849625007211559 },
    { guess: 9850, groups: [[9203, 9387], [9850]], bits: 0.9182958340544893 },
  ] },
  // No guess tells anything, and one must still be returned.
  { candidates: [6218, 9845], options: [
    { guess: 3586, groups: [[6218, 9845]], bits: 0 },
    { guess: 8527, groups: [[6218, 9845]], bits: 0 },
  ] },
  // A single candidate, which is not the first guess.
  { candidates: [3216], options: [
    { guess: 5726, groups: [[3216]], bits: 0 },
    { guess: 3216, groups: [[3216]], bits: 0 },
    { guess: 1258, groups: [[3216]], bits: 0 },
  ] },
  // A tie, with the candidate in the middle.
  { candidates: [2079, 4672], options: [
    { guess: 9628, groups: [[2079], [4672]], bits: 1 },
    { guess: 2079, groups: [[2079], [4672]], bits: 1 },
    { guess: 5834, groups: [[2079], [4672]], bits: 1 },
  ] },
  // The last guess beats the one before it, and the first, but it is not the best.
  { candidates: [3864, 5610, 6087, 6318], options: [
    { guess: 8192, groups: [[3864, 5610, 6087], [6318]], bits: 0.8112781244591328 },
    { guess: 4632, groups: [[3864], [5610], [6087], [6318]], bits: 2 },
    { guess: 8495, groups: [[3864], [5610, 6087, 6318]], bits: 0.8112781244591328 },
    { guess: 1378, groups: [[3864, 6087], [5610], [6318]], bits: 1.5 },
  ] },
  // A candidate ties for second place.
  { candidates: [1728, 5164, 9348], options: [
    { guess: 4826, groups: [[1728], [5164, 9348]], bits: 0.9182958340544893 },
    { guess: 5164, groups: [[1728, 9348], [5164]], bits: 0.9182958340544893 },
    { guess: 1520, groups: [[1728], [5164], [9348]], bits: 1.5849625007211559 },
  ] },
  // The best guess is a candidate.
  { candidates: [3742, 3765, 9076, 9634], options: [
    { guess: 7203, groups: [[3742], [3765, 9076], [9634]], bits: 1.5 },
    { guess: 3970, groups: [[3742, 3765], [9076], [9634]], bits: 1.5 },
    { guess: 3742, groups: [[3742], [3765], [9076], [9634]], bits: 2 },
  ] },
  // A candidate ties with the best only after a worse candidate has led.
  { candidates: [2075, 2143, 4692, 5160], options: [
    { guess: 4692, groups: [[2075, 5160], [2143], [4692]], bits: 1.5 },
    { guess: 4630, groups: [[2075], [2143], [4692], [5160]], bits: 2 },
    { guess: 5160, groups: [[2075], [2143], [4692], [5160]], bits: 2 },
    { guess: 8510, groups: [[2075], [2143], [4692], [5160]], bits: 2 },
  ] },
  // The largest groups tie, but the other groups differ.
  { candidates: [3549, 8670, 8901, 9137], options: [
    { guess: 4709, groups: [[3549, 8901], [8670, 9137]], bits: 1 },
    { guess: 9137, groups: [[3549, 8901], [8670], [9137]], bits: 1.5 },
    { guess: 8503, groups: [[3549, 8670], [8901], [9137]], bits: 1.5 },
  ] },
  // The largest groups tie, and the candidate tells less.
  { candidates: [1596, 3267, 5360, 7859, 8367], options: [
    { guess: 6034, groups: [[1596], [3267, 8367], [5360], [7859]], bits: 1.9219280948873623 },
    { guess: 7859, groups: [[1596, 8367], [3267, 5360], [7859]], bits: 1.5219280948873624 },
    { guess: 6214, groups: [[1596], [3267], [5360, 8367], [7859]], bits: 1.9219280948873623 },
  ] },
  // The most groups, or the most bits, is not the smallest worst case.
  { candidates: [3192, 4812, 5179, 6170, 6280, 7293], options: [
    { guess: 5749, groups: [[3192, 4812, 6170], [5179], [6280], [7293]], bits: 1.7924812503605778 },
    { guess: 2496, groups: [[3192, 7293], [4812, 6280], [5179, 6170]], bits: 1.5849625007211559 },
  ] },
  // The most groups is not the most bits.
  { candidates: [3180, 3758, 4850, 7698, 7968, 8075, 8617, 8713], options: [
    { guess: 6475, groups: [[3180], [3758, 4850, 7698, 7968, 8617], [8075], [8713]], bits: 1.5487949406953985 },
    { guess: 3942, groups: [[3180, 3758, 7968], [4850, 7698, 8713], [8075, 8617]], bits: 1.5612781244591327 },
  ] },
  // The smallest group on average is not the smallest worst case.
  { candidates: [1249, 1482, 3185, 4380, 5836, 6153, 7143, 9483, 9741], options: [
    { guess: 1835, groups: [[1249], [1482], [3185], [4380, 7143, 9483], [5836], [6153], [9741]], bits: 2.6416041678685933 },
    { guess: 7384, groups: [[1249, 6153], [1482, 3185], [4380], [5836, 9741], [7143, 9483]], bits: 2.2810361125534233 },
  ] },
  // The smallest group on average is not the most bits.
  { candidates: [1542, 2458, 3476, 3750, 3872, 4182, 4635, 5914], options: [
    { guess: 6785, groups: [[1542, 5914], [2458, 3476, 3872], [3750, 4635], [4182]], bits: 1.9056390622295662 },
    { guess: 9753, groups: [[1542], [2458], [3476, 3872, 4635, 5914], [3750], [4182]], bits: 2 },
  ] },
  // Sizes of two digits.
  { candidates: [1074, 1892, 3512, 3654, 3918, 4206, 4738, 4801, 5904, 7318, 8291, 8542, 9487, 9751], options: [
    { guess: 6270, groups: [[1074], [1892, 3512, 3654, 4738, 4801, 5904, 7318, 8542, 9487, 9751], [3918], [4206], [8291]], bits: 1.4345491399952024 },
    { guess: 4062, groups: [[1074, 4801, 8542], [1892, 3512, 4738], [3654, 5904], [3918, 7318, 9751], [4206], [8291, 9487]], bits: 2.502736171594004 },
  ] },
  // Of two candidates, the first is the better.
  { candidates: [1326, 2345, 4352, 9367], options: [
    { guess: 2345, groups: [[1326], [2345], [4352], [9367]], bits: 2 },
    { guess: 1326, groups: [[1326], [2345, 4352, 9367]], bits: 0.8112781244591328 },
  ] },
];

/** The candidate is worse by a hair. */
// prettier-ignore
export const NEAR_TIE: Position = {
  candidates: [1768, 2584, 2643, 2805, 3428, 4531, 4659, 4951, 5391, 6102, 6785, 7641, 8917, 9684], options: [
    { guess: 5391, groups: [[1768, 2584, 2643, 2805, 3428, 6102, 6785, 9684], [4531, 4951], [4659, 8917], [5391], [7641]], bits: 1.807354922057604 },
    { guess: 1247, groups: [[1768, 2643, 8917], [2584, 3428, 4531, 4951, 6102], [2805, 4659, 5391, 6785, 9684], [7641]], bits: 1.809200032697812 },
  ],
};

/** All 14 scores occur here, so no two of them can be mixed up unnoticed. */
export const EVERY_SCORE: Position = {
  candidates: [9870, 8904, 5067, 2431, 2143, 2056, 2015, 2013, 1342, 1243, 1234, 1056, 1035, 1034, 1025, 1024, 1023],
  options: [
    {
      guess: 1234,
      groups: [
        [9870, 5067],
        [8904, 1056],
        [2431, 1342],
        [2143],
        [2056],
        [2015],
        [2013],
        [1243],
        [1234],
        [1035],
        [1034],
        [1025],
        [1024],
        [1023],
      ],
      bits: 3.734521664779752,
    },
  ],
};
