@echo off
rem Double-click to start the tutor. The first time, it installs itself in .venv, beside this file.
pushd "%~dp0"
if not exist pyproject.toml (
    echo Unpack the whole ZIP first: right-click it and choose Extract All.
    goto failed
)
fc /b pyproject.toml .venv\installed.toml >nul 2>&1 && goto run

set "PYTHON=py -3"
%PYTHON% -V >nul 2>&1 || set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 12 if 'ARM64' in sys.version else 11))" >nul 2>&1
if errorlevel 1 (
    echo The tutor needs Python 3.11 or newer, or 3.12 on an ARM computer: https://www.python.org/downloads/
    goto failed
)
echo Installing the tutor. This needs the internet, and takes a minute or two.
%PYTHON% -m venv .venv || goto failed
.venv\Scripts\python -m pip install --quiet --only-binary=:all: --editable . || goto failed
copy /y pyproject.toml .venv\installed.toml >nul

:run
.venv\Scripts\python -m cardgames %* && exit /b 0

:failed
echo.
echo The tutor is not running. The lines above say why.
pause
exit /b 1
