// Usage: npm run site:films [-- --content FOLDER] [--all]
import { withPage } from './browser.js'
import { runCommand } from './command.js'
import { composeFilms } from './films/compose.js'
import { encodeFilm } from './films/encode.js'
import { isStale } from './fingerprint.js'

await runCommand("Make the website's films from the content's drawings and captions.", async (root, { all }) => {
  const wanted = (await composeFilms(root)).filter((film) => all || isStale(film))
  if (!wanted.length) return console.log('Every film is up to date.')
  await withPage(async (page) => {
    for (const film of wanted) {
      await encodeFilm(page, film)
      console.log(`Made ${film.address}`)
    }
  })
})
