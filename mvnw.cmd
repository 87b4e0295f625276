@echo off
rem The Windows twin of mvnw. It needs curl, tar and certutil, which come with Windows 10 and later.
setlocal

set found=0
for /f "tokens=1-5 delims=.- " %%a in ('mvn.cmd -B --version 2^>nul') do if "%%a%%b"=="ApacheMaven" set /a found=%%c*10000+%%d*100+%%e
if %found% lss 30807 goto pinned
call mvn.cmd %*
exit /b %errorlevel%

:pinned
for /f "usebackq eol=# tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do set "%%a=%%b"
if not defined MVNW_HOME set "MVNW_HOME=%USERPROFILE%\.m2\mvnw"
if not defined MVNW_URL set "MVNW_URL=https://archive.apache.org/dist/maven/maven-3/%version%/binaries/apache-maven-%version%-bin.tar.gz"
set "maven=%MVNW_HOME%\apache-maven-%version%"
if exist "%maven%\bin\mvn.cmd" goto run

set "work=%MVNW_HOME%\fetch.%RANDOM%"
mkdir "%work%"
if errorlevel 1 exit /b 1
echo mvnw: fetching Maven %version% from "%MVNW_URL%" 1>&2
set "fault=could not fetch the archive"
curl -fsSL -o "%work%\maven.tar.gz" "%MVNW_URL%"
if errorlevel 1 goto fail
set "fault=the archive does not have the SHA-512 in .mvn\maven.properties"
certutil -hashfile "%work%\maven.tar.gz" SHA512 | find /i "%sha512%" >nul
if errorlevel 1 goto fail
set "fault=could not unpack the archive"
tar -xzf "%work%\maven.tar.gz" -C "%work%"
if errorlevel 1 goto fail
move "%work%\apache-maven-%version%" "%maven%" >nul
if errorlevel 1 goto fail
rmdir /s /q "%work%"

:run
call "%maven%\bin\mvn.cmd" %*
exit /b %errorlevel%

:fail
echo mvnw: %fault% 1>&2
rmdir /s /q "%work%"
exit /b 1
