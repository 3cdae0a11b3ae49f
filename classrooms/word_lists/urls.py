"""Routes under a classroom's Words tab."""

from django.urls import path

from classrooms.word_lists import recording_views, ruling_views, views

urlpatterns = [
    path("", ruling_views.class_words, name="class-words"),
    path("british/", views.british_spellings, name="british-spellings"),
    path("lists/new/", views.new_list, name="new-word-list"),
    path("lists/<int:list_id>/", views.edit_list, name="word-list"),
    path("lists/<int:list_id>/listen/", recording_views.listen_to_list, name="listen-to-list"),
    path(
        "lessons/<slug:lesson>/listen/", recording_views.listen_to_lesson, name="listen-to-lesson"
    ),
    path("recordings/", recording_views.all_recordings, name="recordings"),
    path("recordings/save/", recording_views.save_recording, name="save-recording"),
    path("recordings/delete/", recording_views.delete_recording, name="delete-recording"),
    path("lists/<int:list_id>/use/", views.use_list, name="use-word-list"),
    path("lists/<int:list_id>/delete/", views.delete_list, name="delete-word-list"),
]
