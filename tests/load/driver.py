"""A teacher and her class, each on a device of their own."""

import asyncio
from random import Random

from tests.load.children import Child
from tests.load.devices import Projector, Tablet


class SessionDriver:
    """`network(name)` may give a device its transport. `habits` are a `Child`'s."""

    def __init__(self, site, students, *, seed=0, network=lambda name: None, **habits):
        self.site = site
        self.teacher = site.seed_class(students)
        self.projector = Projector(
            site.direct_url, cookies=self.teacher.cookies, transport=network("projector")
        )
        self.children = [
            Child(
                pk,
                Tablet(site.direct_url, transport=network(name)),
                Random(f"{seed} {name}"),
                **habits,
            )
            for name, pk in self.teacher.student_ids.items()
        ]
        self.tablets = [child.tablet for child in self.children]

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for device in (self.projector, *self.tablets):
            await device.http.aclose()

    @property
    def moves_made(self):
        return sum(len(child.moves) for child in self.children)

    async def ask(self, code, **names):
        """`Site.shell`, with this lesson's `session` in scope."""
        code = f"session = GameSession.objects.get(pk={self.projector.session_id})\n{code}"
        return await asyncio.to_thread(self.site.shell, code, **names)

    async def open(self, game, **choices):
        """Returns the code on the projector."""
        choices = {"preset": "printed", **choices}
        await self.projector.open_session(self.teacher.classroom_id, game, **choices)
        return await self.ask("session.code")

    async def start(self, game, **choices):
        code = await self.open(game, **choices)
        await asyncio.gather(*(each.tablet.join(code, each.student_id) for each in self.children))
        await self.projector.do("start")
        await self.refresh()

    async def start_first_pass(self, **choices):
        await self.start("peas", **choices)
        assert await self.projector.press("go-on")
        await self.refresh()

    async def refresh(self):
        await asyncio.gather(*(tablet.refresh() for tablet in self.tablets))

    async def play(self, *, is_time_up=lambda: False):
        """Until every game has ended. Once `is_time_up`, the teacher calls the last round."""
        async with asyncio.TaskGroup() as tasks:
            teaching = tasks.create_task(self._teach(is_time_up))
            await asyncio.wait([tasks.create_task(child.play()) for child in self.children])
            teaching.cancel()

    async def _teach(self, is_time_up):
        has_called_it = False
        while True:
            await asyncio.sleep(0.5)
            screen = await self.projector.refresh()
            if "resume" in (screen.element("pausing") or {}).get("hx-post", ""):
                await self.projector.press("pausing")
            await self.projector.press("go-on")
            if is_time_up() and not has_called_it:
                await self.projector.do("last-round")
                has_called_it = True
