"""The Celery app: one queue for timers and one for reports, so that neither waits on the other."""

import os
import ssl
from typing import Any

from celery import Celery, bootsteps, signals, states

from config import environment

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# Celery would prefer these, which belong to some other program, to the settings below.
for _name in [name for name in os.environ if name.startswith("CELERY_")]:
    del os.environ[_name]

TIMERS, REPORTS, BEAT = "timers", "reports", "beat"
_, _REDIS_URL = environment.server_urls()
_REDIS_OPTIONS = {"socket_connect_timeout": 1, "socket_timeout": 1, "max_retries": 0}
# Without these, Celery would accept any certificate.
_TLS_OPTIONS = {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}

app = Celery("wordpods", fixups=[])
app.conf.update(
    broker_url=_REDIS_URL or "memory://localhost",
    broker_transport_options=_REDIS_OPTIONS if _REDIS_URL else {"polling_interval": 0.05},
    broker_use_ssl=_TLS_OPTIONS if _REDIS_URL.startswith("rediss://") else None,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # A sweep finds pending work in the database, so a request never waits for the broker.
    task_publish_retry=False,
    task_ignore_result=True,
    task_default_queue=REPORTS,
    task_routes={
        "games.tasks.run_game_timers": {"queue": TIMERS},
        "games.tasks.sweep_timers": {"queue": TIMERS},
    },
    imports=["games.tasks", "classrooms.tasks", "config.ops.tasks"],
    worker_prefetch_multiplier=0,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    beat_max_loop_interval=1,
    beat_schedule={
        name: {"task": name, "schedule": seconds, "options": {"expires": 5 * seconds}}
        for name, seconds in {
            "games.tasks.sweep_timers": 1,
            "classrooms.tasks.build_pending_reports": 10,
            "classrooms.tasks.run_report_jobs": 10,
            "classrooms.tasks.clean_up": 15,
            "classrooms.tasks.send_pending_mail": 60,
            "games.tasks.erase_old_visitors": 60,
            "config.ops.tasks.back_up": 60,
            "config.ops.tasks.delete_expired": 15,
        }.items()
    },
)
app.set_default()

# An earlier release may have left these in Redis.
RENAMED_TASKS = {
    "games.tasks.wake": "games.tasks.run_game_timers",
    "games.tasks.sweep": "games.tasks.sweep_timers",
    "games.tasks.mend": "games.tasks.rebuild_snapshot",
    "classrooms.tasks.build_owed_reports": "classrooms.tasks.build_pending_reports",
    "classrooms.tasks.send_owed_mail": "classrooms.tasks.send_pending_mail",
    "classrooms.tasks.tidy_up": "classrooms.tasks.clean_up",
    "config.ops.tasks.keep_backups": "config.ops.tasks.back_up",
}


def _accept_old_name(old: str, new: str) -> None:
    @app.task(name=old)
    def run_under_new_name(*arguments: int) -> None:
        app.tasks[new](*arguments)


for _old, _new in RENAMED_TASKS.items():
    _accept_old_name(_old, _new)


@signals.setup_logging.connect
def _keep_djangos_logging(**_: object) -> None:
    """Keep Django's logging setup. Celery leaves it alone once this signal has a receiver."""


@signals.task_postrun.connect
def _release_connection(**_: object) -> None:
    from django.db import close_old_connections

    close_old_connections()


# These import late, since this module is loaded before the models are.


class _Heartbeat(bootsteps.StartStopStep):
    def start(self, parent: Any) -> None:
        from config.status import heartbeats

        heartbeats.register(parent.hostname.partition("@")[0])  # it is named after its queue


app.steps["worker"].add(_Heartbeat)


@signals.beat_init.connect
def _start_beat_heartbeat(**_: object) -> None:
    from config.status import heartbeats

    heartbeats.register(BEAT)


@signals.task_postrun.connect
def _record_task_outcome(task: Any, state: str, **_: object) -> None:
    from config.status import failures, heartbeats

    if queue := task.request.delivery_info.get("routing_key"):
        heartbeats.record_work(queue)
    if state == states.FAILURE:
        failures.record_failure(task.name)
