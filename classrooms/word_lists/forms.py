"""The form for a spelling list."""

from itertools import groupby
from typing import Any

from django import forms

from classrooms.forms import NameField
from classrooms.models import Classroom, WordList
from words.skills import SKILLS, Skill


class WordListForm(forms.Form):
    """A list's name and patterns. Its words are in an EntryTable."""

    skills = forms.MultipleChoiceField(
        required=False,
        choices=[(code, skill.title) for code, skill in SKILLS.items()],
        error_messages={"invalid_choice": "Pick patterns from those shown."},
    )
    name = NameField("Name of the list (optional)", required=False)

    def __init__(self, data: Any, *, word_list: WordList, classroom: Classroom) -> None:
        initial = {"name": word_list.name, "skills": word_list.skills}
        super().__init__(data, initial=initial)
        if classroom.is_sample:  # anybody could read what is typed there
            del self.fields["name"]
        self._grade = classroom.grade

    def sequence(self) -> list[tuple[str, bool, list[Skill]]]:
        """Each grade's name, whether to show it opened, and its skills."""
        picked = self["skills"].value() or ()
        by_grade = groupby(SKILLS.values(), lambda skill: skill.grade)
        grades = {grade: list(skills) for grade, skills in by_grade}
        return [
            (
                Classroom.Grade(grade).label,
                grade == min(self._grade, max(grades)) or any(s.code in picked for s in skills),
                skills,
            )
            for grade, skills in grades.items()
        ]
