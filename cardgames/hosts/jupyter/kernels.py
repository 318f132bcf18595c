"""How the server starts and ends a learner's kernel."""

import sys
from contextvars import ContextVar
from typing import Any

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

COMMAND = [
    sys.executable,
    "-P",  # a file beside the lessons must not shadow a module
    "-m",
    "cardgames.hosts.jupyter.ipykernel_launcher",
    "-f",
    "{connection_file}",
    "--HistoryManager.enabled=False",
    # Leave the real stderr joined to the terminal: failures in callbacks are logged there.
    "--IPKernelApp.capture_fd_output=False",
]


class TutorKernelSpecManager(KernelSpecManager):
    """Ignores installed kernelspecs: the user's `python3` may be a Python without the tutor."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {NATIVE_KERNEL_NAME: RESOURCES}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec: dict[str, Any] = {**get_kernel_dict(), "argv": COMMAND}
        return KernelSpec(resource_dir=RESOURCES, **spec)


class Kernels(AsyncMappingKernelManager):
    """The running kernels, one for each open page."""

    #: The kernel that the current request started. Voila's handler keeps that to itself.
    started: ContextVar[str] = ContextVar("started")

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._ending: set[str] = set()

    async def start_kernel(self, **kwargs: Any) -> str:
        kernel_id: str = await super().start_kernel(**kwargs)
        self.started.set(kernel_id)
        return kernel_id

    async def lives(self, kernel_id: str) -> bool:
        kernel: Any = self.get_kernel(kernel_id) if kernel_id in self else None
        return bool(kernel and await kernel.is_alive())

    async def shutdown_kernel(self, kernel_id: str, *_: object, **__: object) -> None:
        """End a kernel, unless that is in hand: a page has several ways of saying that it left."""
        if kernel_id not in self or kernel_id in self._ending:
            return
        self._ending.add(kernel_id)
        try:
            # It has nothing to save, and asked politely it sometimes logs a traceback.
            await super().shutdown_kernel(kernel_id, now=True)
        finally:
            self._ending.remove(kernel_id)
