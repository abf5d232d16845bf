@echo off
rem Runs Scorebook's command. With no arguments, it starts the club and shows it in the browser.
setlocal DisableDelayedExpansion
set "SCOREBOOK_LAUNCHER=%~f0"
if not exist "%~dp0runtime\node.exe" goto unpack
if "%~1"=="" goto open
"%~dp0runtime\node.exe" "%~dp0app\dist\cli\scorebook.mjs" %*
exit /b %errorlevel%

:open
title Scorebook
"%~dp0runtime\node.exe" "%~dp0app\dist\cli\scorebook.mjs" open
set code=%errorlevel%
rem The window would close, and take the error with it.
if not %code%==0 pause
exit /b %code%

:unpack
echo Unpack the whole zip first: right-click it, choose Extract All, and start Scorebook from the new folder.
echo Csomagold ki a teljes zipet, majd onnan futtasd a Scorebookot.
if "%~1"=="" pause
exit /b 2
