"""The Python that runs inside a published page."""
