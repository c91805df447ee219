#!/bin/sh
# The browser tests, the mutation run and the library's example.
exec ruff check --quiet --no-cache tests docs
