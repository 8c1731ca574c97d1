// electron-builder's configuration. Paths are from dist/app, where package.mjs stages the app.
import { rm } from 'node:fs/promises'
import { join } from 'node:path'

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.picket.editor',
  directories: { output: '..' },
  icon: 'out/renderer/icon.png',
  // False tells electron-builder that there are no packages to gather.
  beforeBuild: () => false,
  // An Electron that was not downloaded by electron-builder still holds its sample app.
  afterExtract: ({ appOutDir }) => rm(join(appOutDir, 'resources', 'default_app.asar'), { force: true }),
  publish: null,
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing a fuse breaks the signature, without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },
  linux: {
    target: ['AppImage'],
    executableName: 'picket',
    category: 'Development',
    // `fileAssociations` skips an extension that holds a dot, so the type comes in a file of its own.
    mimeTypes: ['application/x-picket-level'],
    extraFiles: [{ from: '../../scripts/level-mime-type.xml', to: 'usr/share/mime/packages/picket.xml' }],
  },
  // Left unsaid, the desktop entry would pass --no-sandbox.
  appImage: { executableArgs: [] },
  // macOS and Windows see only a name's last extension. macOS can offer Picket under Open With and leave JSON to
  // whatever opens it now; the Windows installer could only take over every JSON file, so it takes none.
  mac: {
    target: ['dmg', 'zip'],
    category: 'public.app-category.developer-tools',
    fileAssociations: [{ ext: 'json', name: 'Picket level', role: 'Editor', rank: 'Alternate' }],
  },
  win: { target: ['nsis', 'zip'] },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
}
