"""Signing in, and a teacher's own account."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, LogoutView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.accounts import laptop, mail, passwords, throttle
from classrooms.accounts.forms import EmailForm, NameForm, PasswordForm, SignInForm
from classrooms.accounts.throttle import Secret
from classrooms.decorators import hide_while_projecting
from classrooms.forms import data_for_action, service_errors_on
from classrooms.models import Teacher
from classrooms.sample import forbid_sample_teacher

sign_in = LoginView.as_view(
    template_name="classrooms/accounts/sign_in.html",
    authentication_form=SignInForm,
    extra_context={  # templates call these, at each request
        "is_demo": lambda: settings.DEMO,
        "site_has_teacher": lambda: Teacher.objects.real().exists(),
    },
)
sign_out = login_not_required(LogoutView.as_view())


@login_not_required
@require_http_methods(["GET", "POST"])
def forgot_password(request: HttpRequest) -> HttpResponse:
    form = EmailForm(request.POST or None)
    has_mail, has_window = mail.is_configured(), laptop.is_at_the_laptop(request)
    in_window = has_window and request.POST.get("action") == "window"
    if (has_mail or in_window) and form.is_valid():
        email = form.cleaned_data["email"]
        throttle.check(request, Secret.ACCOUNT, email)
        throttle.record_failure(request, Secret.ACCOUNT, email)
        if in_window:
            laptop.print_reset_link(email, origin=f"{request.scheme}://{request.get_host()}")
            messages.success(
                request,
                "If that is an administrator’s email, a link is now in the window where Wordpods "
                f"is running. Copy it into this browser within {laptop.LINK_MINUTES} minutes.",
            )
            return redirect("forgot-password")
        with service_errors_on(form):
            passwords.request_reset(email)
            messages.success(request, "If that email has an account, a link is on its way to it.")
            return redirect("sign-in")
    context = {
        "form": form,
        "has_mail": has_mail,
        "has_window": has_window,
        "on_laptop": settings.ON_LAPTOP,
    }
    return render(request, "classrooms/accounts/forgot_password.html", context)


@hide_while_projecting
@forbid_sample_teacher
@require_http_methods(["GET", "POST"])
def own_account(request: HttpRequest) -> HttpResponse:
    teacher = access.teacher_of(request)
    name_form = NameForm(data_for_action(request, "name"), initial={"name": teacher.name})
    password_form = PasswordForm(request, data_for_action(request, "password"))
    if name_form.is_valid():
        teacher.name = name_form.cleaned_data["name"]
        teacher.save(update_fields=["name"])
        messages.success(request, "Your name is saved.")
        return redirect("account")
    if password_form.is_valid():
        passwords.change(teacher, password_form.cleaned_data["password"])
        update_session_auth_hash(request, teacher)
        messages.success(request, "Your password is changed, and you are signed out elsewhere.")
        return redirect("account")
    context = {"name_form": name_form, "password_form": password_form}
    return render(request, "classrooms/accounts/account.html", context)
