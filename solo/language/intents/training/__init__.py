"""Builds model.msgpack from the examples. It needs the `train` extra, and play never imports it."""
