"""The pages of whoever runs the site. They show adults and classrooms' names, never a student."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.accounts import invitations, mail, passwords, staff
from classrooms.accounts.forms import EmailForm, InviteForm, RetentionForm, TransferClassroomsForm
from classrooms.accounts.views.links import deliver_link
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.forms import data_for_action, service_errors_on
from classrooms.models import School, Teacher
from classrooms.privacy import retention


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def school(request: HttpRequest) -> HttpResponse:
    runner = access.site_admin_of(request)
    invite_form = InviteForm(data_for_action(request, "invite"))
    days = {"days": School.current().retention_days}
    retention_form = RetentionForm(data_for_action(request, "retention"), initial=days)
    if invite_form.is_valid():
        with service_errors_on(invite_form):
            return deliver_link(request, invitations.invite(by=runner, **invite_form.cleaned_data))
    if (cancelled := EmailForm(data_for_action(request, "cancel"))).is_valid():
        invitations.pending(None).filter(**cancelled.cleaned_data).delete()
        messages.success(request, "That invitation no longer works.")
        return redirect("school")
    if retention_form.is_valid():
        retention.set_retention(**retention_form.cleaned_data)
        messages.success(request, "The time for keeping old records is saved.")
        return redirect("school")
    owned = Count("memberships", filter=Q(memberships__role=staff.OWNER))
    context = {
        "teachers": Teacher.objects.real().annotate(owned=owned),
        "invitations": invitations.pending(None),
        "invite_form": invite_form,
        "retention_form": retention_form,
        "notice_days": retention.NOTICE_PERIOD.days,
        "has_mail": mail.is_configured(),
    }
    return render(request, "classrooms/accounts/school.html", context)


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def colleague(request: HttpRequest, teacher_id: int) -> HttpResponse:
    teacher = access.colleague_for_site_admin(request, teacher_id)
    form = TransferClassroomsForm(teacher, data_for_action(request, "hand-over"))
    if form.is_valid():
        staff.transfer_classrooms(form.cleaned_data["classrooms"], to=form.cleaned_data["to"])
        messages.success(request, f"Handed over to {form.cleaned_data['to']}.")
        return redirect("colleague", teacher.pk)
    try:
        if response := _change_account(request, teacher):
            return response
    except ServiceError as refusal:
        messages.error(request, str(refusal))
    context = {"colleague": teacher, "form": form, "owns": staff.classrooms_owned(teacher).exists()}
    return render(request, "classrooms/accounts/colleague.html", context)


def _change_account(request: HttpRequest, teacher: Teacher) -> HttpResponse | None:
    runner = access.site_admin_of(request)
    match action := request.POST.get("action"):
        case "reset":
            return deliver_link(request, passwords.create_reset_link(teacher, by=runner))
        case "turn-on":
            staff.activate(teacher)
            return deliver_link(request, passwords.create_reset_link(teacher, by=runner))
        case "turn-off":
            staff.deactivate(teacher, by=runner)
            messages.success(request, f"{teacher} is signed out, and can no longer sign in.")
        case "share-site" | "unshare-site":
            staff.set_runs_site(teacher, runs_site=action == "share-site", by=runner)
            verb = "is now" if teacher.runs_site else "is no longer"
            messages.success(request, f"{teacher} {verb} an administrator.")
        case _:
            return None
    return redirect("colleague", teacher.pk)
