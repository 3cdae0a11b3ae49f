"""Pages on which a teacher listens to a list or a lesson, and records or deletes her own voice."""

from django import forms
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom
from classrooms.sample import forbid_sample_teacher
from classrooms.weeks.lesson_order import lesson_named
from classrooms.weeks.this_week import words_of_lesson
from classrooms.word_lists import recordings, services
from classrooms.word_lists.recordings import Kind
from classrooms.word_lists.validation import MAX_SENTENCE_LENGTH
from classrooms.word_lists.voice import ShownLine, shown_entries, voice_of
from words.entries import is_entry

LINES_PER_PAGE = 100


class LineForm(forms.Form):
    """Names the line that a page's button belongs to. No person types into it."""

    kind = forms.TypedChoiceField(choices=[(each, each) for each in Kind], coerce=Kind)
    text = forms.CharField(max_length=MAX_SENTENCE_LENGTH)
    token = forms.CharField(required=False)

    def clean(self) -> None:
        fields = self.cleaned_data
        if not self.errors and not recordings.is_recordable(fields["kind"], fields["text"]):
            raise forms.ValidationError("That is no word or sentence of a list.")


@hide_while_projecting
@require_GET
def listen_to_list(request: HttpRequest, classroom_id: int, list_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    word_list = get_object_or_404(classroom.word_lists, pk=list_id)
    context = {
        "classroom": classroom,
        "tab": "Words",
        "title": word_list.name,
        "word_list": word_list,
        "entries": shown_entries(services.words_of(word_list), voice_of(classroom.pk)),
    }
    return render(request, "classrooms/word_lists/listen.html", context)


@hide_while_projecting
@require_GET
def listen_to_lesson(request: HttpRequest, classroom_id: int, lesson: str) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    if (found := lesson_named(lesson)) is None:
        raise Http404
    context = {
        "classroom": classroom,
        "tab": "Words",
        "title": found.title,
        "word_list": None,
        "entries": shown_entries(words_of_lesson(found), voice_of(classroom.pk)),
    }
    return render(request, "classrooms/word_lists/listen.html", context)


@hide_while_projecting
@require_GET
def all_recordings(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """List her recordings, the oldest first, including those whose list has gone."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    texts = classroom.recordings.values_list("text", flat=True)
    page = Paginator(texts, LINES_PER_PAGE).get_page(request.GET.get("page"))
    voice = voice_of(classroom.pk)
    context = {
        "classroom": classroom,
        "tab": "Words",
        "page": page,
        "lines": [
            ShownLine.of(Kind.WORD if is_entry(text) else Kind.SENTENCE, text, voice)
            for text in page
        ],
        "minutes": recordings.minutes_used(classroom),
        "max_minutes": recordings.MAX_MINUTES,
    }
    return render(request, "classrooms/word_lists/recordings.html", context)


@forbid_sample_teacher
@require_POST
def save_recording(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, form = access.classroom_for_teacher(request, classroom_id), LineForm(request.POST)
    if not form.is_valid():
        return _unknown_line()
    upload = request.FILES.get("audio")
    kind, text = form.cleaned_data["kind"], form.cleaned_data["text"]
    try:
        recordings.save_recording(classroom, kind, text, upload.read() if upload else b"")
    except ServiceError as refusal:
        return _line(request, classroom, form, str(refusal), status=422)
    return _line(request, classroom, form, "Saved. Your class will hear this.")


@forbid_sample_teacher
@require_POST
def delete_recording(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom, form = access.classroom_for_teacher(request, classroom_id), LineForm(request.POST)
    if not form.is_valid():
        return _unknown_line()
    recordings.delete_recording(classroom, form.cleaned_data["token"])
    return _line(request, classroom, form, "Deleted.")


def _line(
    request: HttpRequest, classroom: Classroom, form: LineForm, news: str, status: int = 200
) -> HttpResponse:
    fields = form.cleaned_data
    line = ShownLine.of(fields["kind"], fields["text"], voice_of(classroom.pk))
    context = {"classroom": classroom, "line": line, "news": news}
    return render(request, "classrooms/word_lists/_voice_line.html", context, status=status)


def _unknown_line() -> HttpResponse:
    return HttpResponseBadRequest("Reload the page, and try again.", content_type="text/plain")
