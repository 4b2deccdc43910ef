; Installs for the current user alone, so that it needs no administrator. build.sh defines VERSION,
; FILES (the folder to install), NETWORK and LIGHT_NETWORK (their file names), ICON and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh
!include LogicLib.nsh
!include FileFunc.nsh

Name Yomi
OutFile "${OUTPUT}"
BrandingText "Yomi ${VERSION}"
; The user's settings and progress are in $APPDATA\Yomi and $LOCALAPPDATA\Yomi, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Yomi"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Yomi
VIAddVersionKey FileDescription "Yomi setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Yomi authors"

!define CLASSES "Software\Classes"
!define FILE_TYPE "Yomi.Record"
!define CAPABILITIES "Software\Yomi\Capabilities"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yomi"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_WELCOMEPAGE_TITLE "Install Yomi"
!define MUI_WELCOMEPAGE_TEXT "Yomi is for studying Go: joseki, your own games, and life and death.$\n$\n\
    It is installed for you alone, and appears in the Start menu. If an earlier Yomi is there, your settings \
    and your drill progress are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Yomi is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. If another program opens your SGF files, \
    right-click one and choose Open with > Yomi."
!define MUI_FINISHPAGE_RUN "$INSTDIR\yomi.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Start Yomi"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Yomi will be removed. Your games, your settings and your drill progress stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running Yomi may hold unsaved work, so it is never ended from here.
!macro RemoveProgram
    ${Do}
        Delete "$INSTDIR\yomi.exe"
        ${IfNot} ${FileExists} "$INSTDIR\yomi.exe"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Yomi is running. Save your work and close it, and then press Retry." /SD IDCANCEL IDCANCEL`
            Abort "Nothing was changed, because Yomi is running."
        ${EndIf}
    ${Loop}
    ; By name, because the user may have put files of their own beside them.
    Delete "$INSTDIR\yomi.com"
    Delete "$INSTDIR\licences.html"
    Delete "$INSTDIR\networks\${NETWORK}"
    Delete "$INSTDIR\networks\${LIGHT_NETWORK}"
    RMDir "$INSTDIR\networks"
    RMDir /r "$INSTDIR\manual"
!macroend

; Another program that opens these files goes on doing so, and Yomi is offered beside it.
!macro AddEnding ENDING
    WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "${FILE_TYPE}" ""
    WriteRegStr HKCU "${CAPABILITIES}\FileAssociations" "${ENDING}" "${FILE_TYPE}"
    ReadRegStr $0 HKCR "${ENDING}" ""
    ReadRegStr $1 HKCU "${CLASSES}\${ENDING}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "${FILE_TYPE}"
    ${EndIf}
!macroend

!macro RemoveEnding ENDING
    DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "${FILE_TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
    ${EndIf}
!macroend

!macro ForEachEnding ACTION
    !insertmacro ${ACTION} .sgf
    !insertmacro ${ACTION} .gib
    !insertmacro ${ACTION} .ngf
    !insertmacro ${ACTION} .ugf
    !insertmacro ${ACTION} .ugi
    ${RefreshShellIcons}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Yomi.lnk" "$INSTDIR\yomi.exe"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Go record"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\yomi.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\yomi.exe" --reuse-window "%1"'
    WriteRegStr HKCU "${CAPABILITIES}" ApplicationName Yomi
    WriteRegStr HKCU "${CAPABILITIES}" ApplicationDescription "Go study and SGF editor"
    WriteRegStr HKCU "Software\RegisteredApplications" Yomi "${CAPABILITIES}"
    !insertmacro ForEachEnding AddEnding

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Yomi
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\yomi.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Yomi authors"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Yomi.lnk"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "Software\Yomi"
    DeleteRegValue HKCU "Software\RegisteredApplications" Yomi
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro ForEachEnding RemoveEnding
SectionEnd
