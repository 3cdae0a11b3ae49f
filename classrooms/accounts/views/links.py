"""Delivering one-time links, and the pages that they open."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms.accounts import invitations, mail, one_time_links, passwords, throttle
from classrooms.accounts.forms import AccountForm, ResetForm
from classrooms.accounts.throttle import Secret
from classrooms.addresses import shareable_origin
from classrooms.exceptions import ServiceError
from classrooms.forms import service_errors_on
from classrooms.models import Invitation, Teacher


def deliver_link(request: HttpRequest, link: one_time_links.Link) -> HttpResponse:
    """Mail the link, or else show it in this very response, so that no database holds it."""
    problem = ""
    if mail.is_configured():
        try:
            one_time_links.send(link)
        except mail.MailError as failure:
            problem = str(failure)
        else:
            messages.success(request, f"A link was emailed to {link.invitation.email}.")
            return redirect(request.path)
    context = {
        "invitation": link.invitation,
        "address": shareable_origin(request) + link.path,
        "problem": problem,
    }
    return render(request, "classrooms/accounts/link.html", context)


@login_not_required
@require_http_methods(["GET", "POST"])
def open_link(request: HttpRequest, token: str) -> HttpResponse:
    """Show a link's page. Only a POST uses it up, since mail programs fetch links to preview."""
    throttle.check(request, Secret.LINK)
    invitation = one_time_links.find(token)
    if invitation is None:
        throttle.record_failure(request, Secret.LINK)
        return _invalid_link(request)
    if invitation.purpose == Invitation.Purpose.PASSWORD:
        return _choose_password(request, invitation)
    if teacher := Teacher.objects.filter(email=invitation.email).first():
        return _join_classroom(request, invitation, teacher)
    return _make_account(request, invitation)


def _make_account(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form = AccountForm(request.POST or None, initial={"email": invitation.email})
    if invitation.email:
        form.fields["email"].disabled = True
    if form.is_valid():
        with service_errors_on(form):
            login(request, invitations.accept(invitation=invitation, **form.cleaned_data))
            return redirect("home" if invitation.classroom else "new-classroom")
    context = {"form": form, "invitation": invitation}
    return render(request, "classrooms/accounts/invitation.html", context)


def _join_classroom(request: HttpRequest, invitation: Invitation, teacher: Teacher) -> HttpResponse:
    """Accept an invitation for someone who has an account."""
    is_invited = request.user == teacher
    if request.method == "POST" and is_invited:
        try:
            invitations.accept_as(teacher, invitation)
        except ServiceError:
            return _invalid_link(request)
        return redirect("home")
    context = {"invitation": invitation, "is_invited": is_invited}
    return render(request, "classrooms/accounts/join_classroom.html", context)


def _choose_password(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    form = ResetForm(request.POST or None)
    if form.is_valid():
        with service_errors_on(form):
            login(request, passwords.reset(invitation=invitation, **form.cleaned_data))
            messages.success(request, "Your new password is saved.")
            return redirect("home")
    context = {"form": form, "invitation": invitation}
    return render(request, "classrooms/accounts/new_password.html", context)


def _invalid_link(request: HttpRequest) -> HttpResponse:
    return render(request, "classrooms/accounts/spent_link.html", status=404)
