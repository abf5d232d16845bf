#!/bin/sh
# Starts the club with a new sign-in link for each admin.
case $0 in
  */*) exec "${0%/*}/scorebook" open --admin-link "$@" ;;
  *) exec ./scorebook open --admin-link "$@" ;;
esac
