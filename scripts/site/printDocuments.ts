// Usage: npm run site:documents [-- --content FOLDER] [--all]
import { writeFileSync } from 'node:fs'
import { withPage } from './browser.js'
import { runCommand } from './command.js'
import { composeDocuments } from './documents/compose.js'
import { printPdf } from './documents/pdf.js'
import { isStale } from './fingerprint.js'

await runCommand("Print the website's PDFs from the content's sources and figures.", async (root, { all }) => {
  const wanted = (await composeDocuments(root)).filter((document) => all || isStale(document))
  if (!wanted.length) return console.log('Every PDF is up to date.')
  await withPage(async (page) => {
    for (const document of wanted) {
      writeFileSync(document.path, await printPdf(page, document))
      console.log(`Printed ${document.address}`)
    }
  })
})
