#!/bin/sh
# The replay page's JavaScript. Debian's eslint finds its modules by NODE_PATH.
NODE_PATH=${NODE_PATH:-/usr/share/nodejs} exec eslint --max-warnings 0 srcs/view/page
