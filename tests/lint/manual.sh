#!/bin/sh
# The man pages.
exec mandoc -T lint -W warning docs/lem-in.1 docs/lem-in-grade.1
