"""The verbs, a file to a family. Every file here is loaded."""
