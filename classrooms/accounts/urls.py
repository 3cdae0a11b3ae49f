"""Routes for accounts, invitations and the school's own pages."""

from django.urls import path

from classrooms.accounts.views import account, links, members, school

urlpatterns = [
    path("sign-in/", account.sign_in, name="sign-in"),
    path("sign-out/", account.sign_out, name="sign-out"),
    path("forgot-password/", account.forgot_password, name="forgot-password"),
    path("welcome/<slug:token>/", links.open_link, name="invitation"),
    path("account/", account.own_account, name="account"),
    path("school/", school.school, name="school"),
    path("school/teachers/<int:teacher_id>/", school.colleague, name="colleague"),
    path("classrooms/<int:classroom_id>/adults/", members.adults, name="classroom-adults"),
]
