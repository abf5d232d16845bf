@echo off
rem Starts the club with a new sign-in link for each admin.
setlocal DisableDelayedExpansion
title Scorebook
"%~dp0runtime\node.exe" "%~dp0app\dist\cli\scorebook.mjs" open --admin-link || pause
