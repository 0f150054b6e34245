import { mistake } from "guesswork";

export const STACK = {
  wrongItem: mistake(
    "wrong-item",
    "did not give the item that was on top",
    "draw the links after each step. Which one is the top, and what does each one point to?",
  ),
  lostItem: mistake(
    "lost-item",
    "gave undefined while it still held items",
    "draw the links after each step. Can every item still be reached from the top?",
  ),
  falsy: mistake(
    "falsy-item",
    "went wrong on an item that counts as false, or as missing",
    'an if, an || or a ?? can take 0, "", false, null or undefined for "nothing there". Are you testing the link, or its item?',
  ),
  copies: mistake(
    "copies-item",
    "gave a copy of the item",
    "a stack only holds what it is given. Copying is up to the caller.",
  ),
  notEmpty: mistake(
    "not-empty",
    "did not give undefined when it was empty",
    "what is the top in a new stack, and after the last item has been popped? What do you return then?",
  ),
  wrongSize: mistake("wrong-size", "gave the wrong size", "which steps should change the size, and which of yours do?"),
  shared: mistake(
    "shared-state",
    "mixed up the items of two stacks",
    "a variable outside the class, or a static field, is one and the same for every stack.",
  ),
  notLinked: mistake(
    "not-linked",
    "keeps its items together in an array or a table",
    "the stack itself needs to know only its top link. Each link knows the next.",
  ),
};

export const GREEDY = {
  notACell: mistake(
    "not-a-cell",
    "returned something that is not a cell from 0 to 8",
    "an unsolved board always has a best move, even when it leaves no nines. Follow the value that you return back to where it was set.",
  ),
  solved: mistake("hint-when-solved", "did not return undefined for a solved board", "a solved board needs no move."),
  alwaysSame: mistake(
    "always-same-cell",
    "returned the same cell for every board",
    "print the count for each cell. Does press reach the board that you count, and can a cell beat your starting figure?",
  ),
  worst: mistake(
    "picks-worst",
    "picked the move that leaves the fewest nines every time",
    "which way does your comparison point?",
  ),
  notBest: mistake(
    "not-most-nines",
    "returned a move that does not leave the most nines",
    "print the count for each cell, and compare. Is every cell tried, each on the board as it was given, and compared with the best so far?",
  ),
};

export const GAME = {
  wrongStart: mistake(
    "wrong-start",
    "did not start from the board that it was given",
    "follow start from the constructor to board().",
  ),
  wrongMove: mistake(
    "wrong-move",
    "showed the wrong board after a move",
    "press returns nothing, and changes the array that it is given. Which array is that, and how often is it pressed?",
  ),
  undoRefused: mistake(
    "undo-refused",
    "refused to undo a move that was in effect",
    "a move is in effect once it is made, or redone. Is each one recorded, and kept?",
  ),
  undoIdle: mistake(
    "undo-restores-nothing",
    "left the board as it was on an undo",
    "when is the snapshot taken, and is it an array of its own? Two names for one array change together.",
  ),
  undoWrong: mistake(
    "undo-wrong-board",
    "showed the wrong board after an undo",
    "write down every saved board after each step. Is the right one restored, and has anything changed it since it was saved?",
  ),
  undoPastStart: mistake(
    "undo-past-start",
    "undid something when no move was in effect",
    "what should the history hold at the start?",
  ),
  redoRefused: mistake(
    "redo-refused",
    "refused to redo a move that had been undone",
    "where does an undone move go, and what empties that place? Only a new move should.",
  ),
  redoWrong: mistake(
    "redo-wrong-board",
    "showed the wrong board after a redo",
    "which board or move does undo save for redo, and has anything changed it since?",
  ),
  redoStale: mistake(
    "redo-not-cleared",
    "redid a move that a newer move had replaced",
    "what becomes of the undone moves when a new move is made?",
  ),
  redoNothing: mistake(
    "redo-from-nothing",
    "redid something when nothing had been undone",
    "what does your redo do when it has nothing to take?",
  ),
  wrongAnswer: mistake(
    "wrong-answer",
    "did the right thing, but returned the wrong value",
    "undo and redo say whether they did anything, with true or false.",
  ),
  wrongCount: mistake(
    "wrong-count",
    "counted its moves wrongly",
    "which steps should change the count, and which of yours do?",
  ),
  wrongHint: mistake("wrong-hint", "did not give the greedy hint for its board", "which board does hint look at?"),
  staleHint: mistake(
    "stale-hint",
    "gave the hint for an earlier board",
    "which board does hint look at? If you keep a hint for later, which steps make it out of date?",
  ),
  hintDisturbs: mistake(
    "hint-disturbs",
    "was changed by asking for a hint",
    "the same steps work without the hints. Trying a move out, even if it is undone at once, leaves traces.",
  ),
  sharesStart: mistake(
    "shares-start",
    "shares the starting array with its caller",
    "assigning an array does not copy it.",
  ),
  sharesBoard: mistake(
    "shares-board",
    "shares the array from board() with its caller",
    "returning an array does not copy it.",
  ),
  shared: mistake(
    "shared-state",
    "mixed up two games",
    "a variable outside the class, or a static field, is one and the same for every game.",
  ),
};

export const SOLVE = {
  notCells: mistake(
    "not-cells",
    "did not return an array of cells from 0 to 8",
    "list a cell once for each time that it is pressed.",
  ),
  givesUp: mistake(
    "gives-up",
    "returned undefined for a board that can be solved",
    "which possibilities does your search leave out? If it uses %, note that -1 % 10 is -1.",
  ),
  unsolved: mistake(
    "does-not-solve",
    "returned presses that do not solve the board",
    "press them on a copy of the board, and see which cells are off, and by how much.",
  ),
  tooLong: mistake(
    "not-shortest",
    "returned a solution that is not the shortest",
    "a board that can be solved has many solutions. Do you compare them all?",
  ),
  impossible: mistake(
    "misses-impossible",
    "did not return undefined for a board that cannot be solved",
    "do you make sure that what you found really works?",
  ),
};
