"""The two courses. A lesson has the messages `lesson_NAME`, its title, and `idea_NAME`.

A finished lesson is stored by its name, so a lesson that replaces another takes that one's name.
"""

from typing import NamedTuple

from ..coach.story import Habit


class Lesson(NamedTuple):
    name: str
    board: str
    seed: str  # which deals the same new tiles at every try
    tile: int  # the goal, which a larger tile meets too
    place: int  # of the cell that the goal must be in, along the snake from 0 in the corner
    habits: tuple[Habit, ...] = ()  # the mistakes for which a review offers it


class Course(NamedTuple):
    goal: int
    lessons: tuple[Lesson, ...]


FIRST = Course(
    2048,
    (
        Lesson(
            "corner",
            "0,0,0,0/0,0,0,0/8,2,4,0/16,8,0,0",
            seed="corner4",
            tile=32,
            place=0,
            habits=(Habit.CORNER,),
        ),
        Lesson(
            "third",
            "0,0,0,0/8,4,0,0/4,8,0,0/32,16,0,0",
            seed="third5",
            tile=64,
            place=0,
        ),
        Lesson(
            "row",
            "0,0,0,0/4,0,2,0/4,2,4,0/128,64,16,0",
            seed="row0",
            tile=8,
            place=3,
            habits=(Habit.ROW,),
        ),
        Lesson(
            "merging",
            "0,0,0,0/0,0,0,2/16,8,8,16/256,128,16,8",
            seed="merging36",
            tile=64,
            place=2,
            habits=(Habit.MERGE,),
        ),
        Lesson(
            "chain",
            "0,0,0,0/2,0,0,0/2,8,16,16/256,128,64,32",
            seed="chain65",
            tile=512,
            place=0,
            habits=(Habit.CHAIN,),
        ),
        Lesson(
            "way_out",
            "0,0,0,0/4,8,0,4/8,2,4,8/256,128,32,16",
            seed="way_out62",
            tile=32,
            place=3,
            habits=(Habit.WAY_OUT,),
        ),
        Lesson(
            "trap",
            "0,0,0,0/2,0,0,0/2,2,2,2/256,2,32,8",
            seed="trap86",
            tile=16,
            place=1,
            habits=(Habit.TRAP,),
        ),
        Lesson(
            "return",
            "0,0,0,0/2,16,16,4/128,64,32,16/2,0,0,0",
            seed="return59",
            tile=256,
            place=0,
        ),
        Lesson(
            "trouble",
            "4,8,4,8/16,2,8,4/16,16,16,32/512,256,128,64",
            seed="trouble57",
            tile=1024,
            place=0,
            habits=(Habit.ROOM,),
        ),
    ),
)
SECOND = Course(
    16384,
    (
        Lesson(
            "snake",
            "0,0,0,0/4,0,2,4/2,2,16,32/2048,1024,256,128",
            seed="snake71",
            tile=64,
            place=4,
            habits=(Habit.CHAIN,),
        ),
        Lesson(
            "second_row",
            "0,0,4,0/0,0,4,8/0,16,64,128/4096,1024,512,256",
            seed="second_row89",
            tile=32,
            place=6,
            habits=(Habit.ROW,),
        ),
        Lesson(
            "forced",
            "0,0,0,0/2,2,8,2/4,16,64,128/4096,1024,512,256",
            seed="forced85",
            tile=32,
            place=6,
            habits=(Habit.CORNER, Habit.WAY_OUT),
        ),
        Lesson(
            "shifted",
            "0,0,2,4/2,0,8,2/4,16,64,2/4096,2048,512,256",
            seed="shifted73",
            tile=16,
            place=4,
            habits=(Habit.TRAP,),
        ),
        Lesson(
            "room",
            "2,2,0,2/8,8,8,2/64,128,256,512/8192,4096,2048,1024",
            seed="room48",
            tile=32,
            place=8,
            habits=(Habit.ROOM,),
        ),
        Lesson(
            "four",
            "2,8,8,2/16,2,16,8/32,64,128,256/4096,2048,1024,512",
            seed="four91",
            tile=32,
            place=8,
        ),
        Lesson(
            "last_merges",
            "0,4,4,0/16,4,4,4/32,64,128,256/4096,2048,1024,512",
            seed="last_merges26",
            tile=8192,
            place=0,
            habits=(Habit.MERGE,),
        ),
        Lesson(
            "summit",
            "4,4,0,0/32,16,8,2/64,128,256,512/8192,4096,2048,1024",
            seed="summit95",
            tile=16384,
            place=0,
        ),
    ),
)
COURSES = (FIRST, SECOND)


def course_of(lesson: Lesson) -> Course:
    return next(course for course in COURSES if lesson in course.lessons)


def lesson_on(habit: Habit, largest: int) -> Lesson:
    """The lesson on a habit, for a player whose game made this tile."""
    course = SECOND if largest >= FIRST.goal else FIRST
    return next(lesson for lesson in course.lessons if habit in lesson.habits)
