@echo off
rem Double-click to play. Arguments go to start.py. This file keeps to ASCII, for any code page.
setlocal
title 9-ball dice
if not exist "%~dp0start.py" goto not_extracted

rem Each is tried, since Windows has a "python" that only advertises its store.
set "PYTHON=py -3"
call %PYTHON% -c "import tomllib" >nul 2>&1
if %errorlevel% equ 0 goto play
set "PYTHON=python"
call %PYTHON% -c "import tomllib" >nul 2>&1
if %errorlevel% equ 0 goto play

echo 9-ball dice needs Python 3.11 or later. Install it, then double-click this file again.
echo Gra wymaga Pythona 3.11 lub nowszego. Zainstaluj go i uruchom ten plik ponownie.
echo https://www.python.org/downloads/
goto failed

:play
%PYTHON% "%~dp0start.py" %*
if %errorlevel% equ 0 exit /b 0
goto failed

:not_extracted
echo Unzip the folder first: right-click the ZIP file, and choose "Extract All".
echo Najpierw rozpakuj plik ZIP: kliknij go prawym przyciskiem myszy.

:failed
pause
exit /b 1
