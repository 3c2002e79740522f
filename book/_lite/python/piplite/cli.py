"""The kernel asks this module what to run in place of a `%pip` line."""

NO_INSTALLER = (
    "You cannot install packages here. This notebook has Python's standard library, ipywidgets "
    "and comet. For other packages, download the notebook and run it on your own computer."
)


async def get_transformed_code(arguments: list[str]) -> str:
    return f"print({NO_INSTALLER!r})"
