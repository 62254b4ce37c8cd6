# Paths count from the project's folder. See docs/packaging.md.
appId: studio.qrml.desktop
copyright: QRML Studio
artifactName: qrml-studio-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: resources/icons
publish: null
npmRebuild: false

# Solvers, workers and WebAssembly cannot run from an archive, and they are nearly all there is.
asar: false
files:
  - out/**
  - resources/examples/**
  - resources/icons/linux/512x512.png
  - resources/solvers/{z3,cvc5}/**
  - '!**/.inputs'
extraResources:
  - from: docs/licenses.md
    to: LICENSES.md

fileAssociations:
  - ext: qrml
    name: QRML model
    description: QRML model
    mimeType: text/x-qrml
    role: Editor
  # Sports watches and astronomers use this ending too.
  - ext: fit
    name: FitOptiVis QRML model
    description: FitOptiVis QRML model
    mimeType: text/x-qrml-fit
    role: Editor
    rank: Alternate

linux:
  target: [AppImage, deb]
  executableName: qrml-studio
  icon: resources/icons/linux
  category: Development
  maintainer: QRML Studio
  vendor: QRML Studio
  syncDesktopName: true
mac:
  target: dmg
  category: public.app-category.developer-tools
  # An ad-hoc signature, which Apple silicon needs, and which does not allow the hardened runtime.
  identity: '-'
  hardenedRuntime: false
win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only in an install for all users.
  perMachine: true
