; Installs Graft for one user, with no administrator. installer.cmake gives VERSION, ICON, OUTPUT,
; and LISTS: a file with the macros that add and remove exactly the game's files.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID zlib

!include "${LISTS}"
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Graft"
!define SHORTCUT "$SMPROGRAMS\Graft.lnk"

Name Graft
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Graft"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
AllowSkipFiles off
BrandingText "Graft ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey CompanyName "The Graft authors"
VIAddVersionKey FileDescription "Graft installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Copyright The Graft authors"
VIAddVersionKey ProductName Graft
VIAddVersionKey ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\graft.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Graft will be removed. Your saves, settings and mods are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Going on would leave half of a game.
!macro RequireGameClosed
    ${DoWhile} ${FileExists} "$INSTDIR\bin\graft.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\graft.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "Graft is running, or $INSTDIR cannot be changed. Close Graft and try again." \
                /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section
    !insertmacro RequireGameClosed
    ; Only the old version knows its files, and a plugin that it left would still be loaded.
    ${If} ${FileExists} "$INSTDIR\uninstall-graft.exe"
        ExecWait '"$INSTDIR\uninstall-graft.exe" /S _?=$INSTDIR'
    ${EndIf}

    ; First, so that an interrupted installation can be removed too.
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall-graft.exe"
    !insertmacro AddFiles

    SetOutPath "$INSTDIR" ; where the shortcut starts
    CreateShortcut "${SHORTCUT}" "$INSTDIR\bin\graft.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Graft
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\bin\graft.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Graft authors"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-graft.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall-graft.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RequireGameClosed
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall-graft.exe"
    RMDir "$INSTDIR"

    ; These may belong to a copy that was installed later, in another folder.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "${SHORTCUT}"
        DeleteRegKey HKCU "${ENTRY}"
    ${EndIf}
SectionEnd
