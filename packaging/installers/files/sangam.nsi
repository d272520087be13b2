; The Windows installer. windows.py defines TREE, REMOVAL, VERSION, TARGET and LONGEST_FOLDER.

Target amd64-unicode
; Solid LZMA would be smaller, but slow to unpack, and would need the room twice.
SetCompressor zlib
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sangam"
!define FILE_TYPE "Sangam.Project"
; app/start.py gives the window the same one, so that the taskbar pins Sangam and not Python.
!define APPLICATION_ID "Sangam.Workbench"
!define PYTHONW "$INSTDIR\program\pythonw.exe"
!define ICON "$INSTDIR\program\sangam.ico"
!define SHORTCUT "$SMPROGRAMS\Sangam.lnk"
!define WINDOWS_10_1809 17763

Name "Sangam"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\Sangam"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "Sangam ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Sangam"
VIAddVersionKey "FileDescription" "Sangam installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "GNU General Public License, version 3 or later"

!define MUI_ICON "${TREE}/program/sangam.ico"
!define MUI_UNICON "${TREE}/program/sangam.ico"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Sangam is a workbench for English-Hindi parallel text. It is \
    installed for you alone, and needs neither a network nor an administrator.$\n$\nAn earlier \
    version is replaced. Your projects and settings stay as they are."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "Sangam is in the Start menu, and a double click opens a project."
!define MUI_FINISHPAGE_RUN "${SHORTCUT}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Sangam now"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenSangam
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Sangam will be removed. Your projects and settings stay, even \
    those in this folder."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

!macro Refuse cause
    MessageBox MB_OK|MB_ICONSTOP "${cause}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; Windows lets nobody write to a library that is loaded.
!macro RequireClosed folder
    ${DoWhile} ${FileExists} "${folder}\program\vcruntime140.dll"
        ClearErrors
        FileOpen $1 "${folder}\program\vcruntime140.dll" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Sangam is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro ChangePath action
    ExecWait '"${PYTHONW}" -I "$INSTDIR\program\user_path.py" ${action} "$INSTDIR\bin"'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${WINDOWS_10_1809}
        !insertmacro Refuse "Sangam needs Windows 10, version 1809, or later."
    ${EndIf}
FunctionEnd

Function OpenSangam
    ExecShell "" "${SHORTCUT}"
FunctionEnd

Function CheckFolder
    StrLen $0 $INSTDIR
    ${If} $0 > ${LONGEST_FOLDER}
        !insertmacro Refuse "Choose a folder whose path has ${LONGEST_FOLDER} characters at most."
    ${EndIf}
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        !insertmacro Refuse "You may not write to $INSTDIR. Choose a folder of your own."
    ${EndIf}
    Delete $0
FunctionEnd

; Only its own uninstaller knows which files the version in folder $0 brought.
Function RemoveEarlier
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\Uninstall Sangam.exe"
        !insertmacro RequireClosed $0
        DetailPrint "Removing the earlier version"
        ExecWait '"$0\Uninstall Sangam.exe" /S _?=$0' $1
        ${If} $1 != 0
            !insertmacro Refuse "The earlier Sangam in $0 could not be removed."
        ${EndIf}
        Delete "$0\Uninstall Sangam.exe"
        ${If} $0 != $INSTDIR
            RMDir $0
        ${EndIf}
    ${EndIf}
FunctionEnd

Function AddShortcut
    ; The shortcut starts in this folder.
    SetOutPath $DOCUMENTS
    CreateShortcut "${SHORTCUT}" "${PYTHONW}" "-I -m app" "${ICON}" 0 SW_SHOWNORMAL "" \
        "A workbench for English-Hindi parallel text"
    !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
    ${If} $0 P<> 0
        StrCpy $5 "${SHORTCUT}"
        ${IPersistFile::Load} $0 "(r5, ${STGM_READWRITE})"
        ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
        ${If} $1 P<> 0
            System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
            System::Call '*(&w64 "${APPLICATION_ID}")p.r4'
            System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r4)p.r3'
            ${IPropertyStore::SetValue} $1 "($2, $3)"
            ${IPropertyStore::Commit} $1 ""
            ${IPersistFile::Save} $0 "(r5, 1)"
            ${IUnknown::Release} $1 ""
        ${EndIf}
        ${IUnknown::Release} $0 ""
    ${EndIf}
FunctionEnd

Section
    Call CheckFolder
    ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
    Call RemoveEarlier
    StrCpy $0 $INSTDIR
    Call RemoveEarlier

    ; These come first, so that an install that was cut short can be removed too.
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\Uninstall Sangam.exe"
    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Sangam"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "${ICON}"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" $INSTDIR
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\Uninstall Sangam.exe"'
    WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\Uninstall Sangam.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" $0

    DetailPrint "Copying the files"
    SetDetailsPrint none
    File /r "${TREE}/*"
    SetDetailsPrint both

    Call AddShortcut
    WriteRegStr HKCU "Software\Classes\.sangam" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Sangam project"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${ICON}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open" "FriendlyAppName" "Sangam"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" \
        '"${PYTHONW}" -I -m app "%1"'
    !insertmacro AnnounceFileTypes
    !insertmacro ChangePath add
SectionEnd

Section Uninstall
    !insertmacro RequireClosed $INSTDIR
    !insertmacro ChangePath remove
    Delete "${SHORTCUT}"
    ReadRegStr $0 HKCU "Software\Classes\.sangam" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegKey HKCU "Software\Classes\.sangam"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    !insertmacro AnnounceFileTypes

    DetailPrint "Removing the files"
    SetDetailsPrint none
    !include "${REMOVAL}"
    Delete "$INSTDIR\Uninstall Sangam.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${ENTRY}"
    SetDetailsPrint both
SectionEnd
