from tests.actions.typed import tale

__all__ = ["tale"]
