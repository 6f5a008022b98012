@echo off
rem Double-click to play. Arguments go to nineball. This file keeps to ASCII, for any code page.
setlocal
title 9-ball dice
if not exist "%~dp0python\python.exe" goto not_extracted

set "NINEBALL_COMMAND=Play.bat"
if "%~1"=="" goto serve
"%~dp0python\python.exe" -m nineball %*
exit /b %errorlevel%

:serve
"%~dp0python\python.exe" -m nineball serve
if %errorlevel% equ 0 exit /b 0
goto failed

:not_extracted
echo Unzip the folder first: right-click the ZIP file, and choose "Extract All".
echo Najpierw rozpakuj plik ZIP: kliknij go prawym przyciskiem myszy.

:failed
pause
exit /b 1
