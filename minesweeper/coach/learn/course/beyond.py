"""What is left when no pair of numbers helps."""

from minesweeper.coach.learn.exercise import Goal
from minesweeper.coach.learn.lesson import TRICKY_MEDIUM, Lesson, Task

GROUPS = Lesson(
    "groups",
    "Three numbers together",
    "When pairs fail, add two numbers together and compare them with a third that overlaps both.",
    (
        Task(
            Goal.FLAG,
            "Flag the mine.",
            "C needs three mines. A allows one in the dotted cells, and B allows one in the "
            "ringed ones. So the third is in the cell that only C touches.",
            """
            ......
            ..*.m.
            .213.*
            *101**
            """,
            "Two numbers together set the limit that one did in the 1-2 pattern.",
            named=((2, 2), (3, 3), (3, 2)),
            shaded="AB",
        ),
        Task(
            Goal.OPEN,
            "Now open the safe cell.",
            "C still needs two mines, so it takes both A’s and B’s. That uses up A. Its cell that "
            "C does not touch is safe.",
            """
            ......
            .s*.F.
            .213.*
            *101**
            """,
            "As with two numbers, one comparison gives both mines and safe cells.",
            named=((2, 2), (3, 3), (3, 2)),
            shaded="AB",
        ),
        Task(
            Goal.OPEN,
            "Open every cell that is certainly safe.",
            "Find a number at a corner of the open area, and compare it with the numbers on both "
            "sides of it.",
            """
            **101*
            *.312.
            .*.*s.
            ......
            """,
            "The corner of an open area is the place to look for this.",
        ),
    ),
)

TOTAL = Lesson(
    "total",
    "Count the mines left",
    "Near the end of a game, read the counter. It is one more number, and it touches every cell.",
    (
        Task(
            Goal.OPEN,
            "Open every cell that is certainly safe.",
            "The counter says that no mine is left, so even the cells that no number touches are "
            "safe.",
            """
            ssF200
            sFF200
            FF3100
            221000
            """,
            "The counter is right only while your flags are.",
        ),
        Task(
            Goal.OPEN,
            "One mine is left. Open the safe cells.",
            "The outlined number still needs one, so the last mine is beside it. Every other cell "
            "is safe.",
            """
            *.sss
            2FFFF
            12332
            00000
            """,
            "When the numbers need all the mines that are left, the rest is safe.",
            named=((0, 1),),
        ),
        Task(
            Goal.OPEN,
            "Two mines are left. Open the safe cells.",
            "Find two numbers that share no cell and need one mine each. That leaves none for any "
            "other cell.",
            """
            *.ss*.
            2FFFF2
            123321
            000000
            """,
            "Add up what separate numbers need, and compare that with the counter.",
        ),
    ),
)

GUESSES = Lesson(
    "guesses",
    "When to guess",
    "Guess only when nothing is certain, and then take the lowest chance. With No guessing "
    "chosen, it never comes to that.",
    (
        Task(
            Goal.OPEN,
            "Look before you guess.",
            "This board looks stuck, but it is not. Open every cell that is certainly safe.",
            """
            .*..10
            ...*10
            .*.s21
            **...*
            """,
            "Most guesses that lose a game were never needed. Check every edge first.",
        ),
        Task(
            Goal.GUESS,
            "Nothing is certain. Take the best chance.",
            "The 1 has one mine among five cells, and the 2 has two among three. The cells that "
            "no number touches share five more. Open one with the lowest chance.",
            """
            2*.s1s
            *..sSs
            ..*..*
            .*.*.*
            """,
            "One in five is better than two in three. In a game, the Odds button shows every "
            "cell’s chance.",
        ),
        Task(
            Goal.GUESS,
            "A 50/50: open either cell.",
            "One of these two cells is a mine, and no number will ever tell which.",
            """
            s10000
            S31000
            FF1000
            221000
            """,
            "No skill helps here, so take a 50/50 as soon as you see it, and lose no time over it.",
        ),
    ),
    TRICKY_MEDIUM,
)
