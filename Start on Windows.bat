@echo off
rem Double-click this file to start Wordpods on Windows.
setlocal DisableDelayedExpansion
title Wordpods
rem Unlike cd, this also enters a network folder.
pushd "%~dp0"
rem Opened from inside a ZIP file, this file is unpacked alone.
if not exist scripts\run.py goto not_unpacked

rem The versions that Wordpods is tested on come first.
set "wordpods_python="
for %%P in ("py -3.13" "py -3.12" "py -3.11" "py -3" python python3) do call :try %%~P
if defined wordpods_python goto run

echo Wordpods needs Python 3.11 or newer, and this computer has none, or only an older one.
echo Get it from https://www.python.org/downloads/
echo Install it, then double-click this file again.
goto stop

:not_unpacked
echo This file works only inside the Wordpods folder, once that is out of its ZIP file.
echo Right-click the ZIP file, choose Extract All, and double-click this file in the new folder.
goto stop

:run
call %wordpods_python% scripts\run.py %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Wordpods has stopped. The lines above say why.

:stop
echo.
pause
exit /b 1

:try
if defined wordpods_python exit /b
rem Each is run, since Windows has a python.exe that only points to the Microsoft Store.
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if %errorlevel% equ 0 set "wordpods_python=%*"
exit /b
